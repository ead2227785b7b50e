<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.spotplan.Spotplan</id>
  <name>Spotplan</name>
  <summary>Plan MapReduce and Spark jobs on cloud spot instances</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Open a job's log and a spot price history, compare instance types side by side, and export a
      report that says which cluster to rent, what it will cost, when it will finish and how sure
      that is.</p>
  </description>
  <launchable type="desktop-id">spotplan.desktop</launchable>
  <provides>
    <binary>spotplan</binary>
    <mediatype>application/x-spotplan</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
