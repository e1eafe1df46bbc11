<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.puzzlebox.Puzzlebox</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Puzzlebox</name>
  <summary>Mazes, Minesweeper and sliding picture puzzles</summary>
  <summary xml:lang="zh-CN">迷宫、扫雷和拼图</summary>
  <summary xml:lang="zh-TW">迷宮、踩地雷和滑塊拼圖</summary>
  <description>
    <p>Three puzzle games for a small child, a coffee break or a record attempt. Every board is fair, every game teaches, every move is saved, and any puzzle prints. It works offline.</p>
    <p xml:lang="zh-CN">三款益智游戏，适合小朋友、休息片刻或冲击纪录。每一局都公平，每款游戏都有讲解，每一步都自动保存，每道题都能打印。无需联网。</p>
    <p xml:lang="zh-TW">三款益智遊戲，適合小朋友、休息片刻或挑戰紀錄。每一局都公平，每款遊戲都有教學，每一步都自動儲存，每道題目都能列印。不需要網路。</p>
  </description>
  <launchable type="desktop-id">app.puzzlebox.Puzzlebox.desktop</launchable>
  <provides>
    <binary>puzzlebox</binary>
    <mediatype>application/x-puzzlebox</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
