<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hudscope-recording">
    <comment>Hudscope recording</comment>
    <comment xml:lang="de">Hudscope-Aufnahme</comment>
    <comment xml:lang="ja">Hudscopeの記録</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hudscope"/>
    <glob pattern="*.hud.jsonl"/>
    <magic>
      <match type="string" offset="0" value="{&quot;type&quot;:&quot;recording&quot;,&quot;format&quot;:"/>
    </magic>
  </mime-type>
</mime-info>
