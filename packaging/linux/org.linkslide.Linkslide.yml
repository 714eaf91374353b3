# `packaging/linux/flatpak` stages the files beside this manifest, and builds it.
id: org.linkslide.Linkslide
runtime: org.freedesktop.Platform
runtime-version: "25.08"
sdk: org.freedesktop.Sdk
command: linkslide
# Before 1.4, flatpak-builder wants a tool for this that the SDK no longer has.
appstream-compose: false
# No folder and no device: files come and go through the portal, and nothing is drawn by a GPU.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  # X11 takes frames through shared memory.
  - --share=ipc
  - --socket=pulseaudio
  # Rooms.
  - --share=network
modules:
  - name: linkslide
    buildsystem: simple
    build-options:
      no-debuginfo: true
    build-commands:
      - cp -r bin share /app
    sources:
      - type: dir
        path: files
