<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.linkslide.Linkslide</id>
  <name>Linkslide</name>
  <name xml:lang="zh-CN">连连拼</name>
  <summary>Link matching tiles, or slide a picture together</summary>
  <summary xml:lang="zh-CN">玩连连看和滑块拼图</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND CC-BY-4.0 AND LicenseRef-Slint-Royalty-free-2.0</project_license>
  <developer_name>The Linkslide authors</developer_name>
  <description>
    <p>
      Two classics for the whole household. In link-match, join pairs of tiles by paths with at most two
      bends: every deal can be cleared. In the sliding puzzle, put a picture back together, even your own photo.
    </p>
    <p xml:lang="zh-CN">两种经典玩法，全家都能玩。连连看：用最多两个拐弯的线连起相同的方块，每一局都有解。滑块拼图：把图片拼回原样，也可以用自己的照片。</p>
    <p>Everyone has a profile and a pace of their own. Play alone, at one screen, or across the home network.</p>
    <p xml:lang="zh-CN">每人一个玩家，各有各的节奏。可以独自玩、同屏玩，也可以在家庭网络里联机。</p>
  </description>
  <!-- HOME -->
  <launchable type="desktop-id">org.linkslide.Linkslide.desktop</launchable>
  <provides>
    <binary>linkslide</binary>
    <mediatype>application/x-linkslide-record</mediatype>
    <mediatype>application/x-linkslide-backup</mediatype>
    <mediatype>application/x-linkslide-level</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
