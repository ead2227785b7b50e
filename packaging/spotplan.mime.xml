<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spotplan">
    <comment>Spotplan plan</comment>
    <comment xml:lang="de">Spotplan-Plan</comment>
    <comment xml:lang="zh_CN">Spotplan 方案</comment>
    <sub-class-of type="application/json"/>
    <icon name="spotplan"/>
    <glob pattern="*.spotplan"/>
  </mime-type>
</mime-info>
