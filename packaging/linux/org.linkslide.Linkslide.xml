<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-linkslide-record">
    <comment>Linkslide replay</comment>
    <comment xml:lang="zh_CN">连连拼回放</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.linkslide.Linkslide"/>
    <glob pattern="*.linkslide"/>
  </mime-type>
  <mime-type type="application/x-linkslide-backup">
    <comment>Linkslide backup</comment>
    <comment xml:lang="zh_CN">连连拼备份</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.linkslide.Linkslide"/>
    <glob pattern="*.lsbackup"/>
  </mime-type>
  <mime-type type="application/x-linkslide-level">
    <comment>Linkslide level</comment>
    <comment xml:lang="zh_CN">连连拼关卡</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.linkslide.Linkslide"/>
    <glob pattern="*.lslevel"/>
  </mime-type>
</mime-info>
