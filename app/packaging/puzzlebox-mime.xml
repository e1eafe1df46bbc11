<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puzzlebox">
    <comment>Puzzlebox game</comment>
    <comment xml:lang="zh_CN">Puzzlebox 存档</comment>
    <comment xml:lang="zh_TW">Puzzlebox 遊戲存檔</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.puzzlebox.Puzzlebox"/>
    <glob pattern="*.puzzlebox"/>
    <magic priority="60">
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;puzzlebox&quot;"/>
    </magic>
  </mime-type>
</mime-info>
