<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, and so no reverse-DNS id, home page or hosted screenshots. -->
<component type="desktop-application">
  <id>hudscope</id>
  <name>Hudscope</name>
  <summary>Show a game's HUD outside the game</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Hudscope contributors</developer_name>
  <description>
    <p>
      Hudscope takes health and other bars, status effects and a pet from a game or a recording,
      draws them the way you lay them out, and alerts you when they need attention.
    </p>
    <ul>
      <li>A monitor for a second screen or a phone</li>
      <li>An overlay for a stream, or over the game itself</li>
      <li>An inspector that rewinds, and shows which message made a value go wrong</li>
    </ul>
  </description>
  <launchable type="desktop-id">hudscope.desktop</launchable>
  <provides>
    <binary>hudscope</binary>
    <mediatype>application/x-hudscope-recording</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
