<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>BookText</name>
    <message numerus="yes">
        <source>%n puzzles</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mazes</source>
        <translation>
            <numerusform>%n maze</numerusform>
            <numerusform>%n mazes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pencil puzzles</source>
        <translation>
            <numerusform>%n pencil puzzle</numerusform>
            <numerusform>%n pencil puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find %n mines. A number counts the mines around it, corners too.</source>
        <translation>
            <numerusform>Find the mine. A number counts the mines around it, corners too.</numerusform>
            <numerusform>Find %n mines. A number counts the mines around it, corners too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles to cut out</source>
        <translation>
            <numerusform>%n puzzle to cut out</numerusform>
            <numerusform>%n puzzles to cut out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::BookDialog</name>
    <message numerus="yes">
        <source>%1 · %n sheets of paper</source>
        <translation>
            <numerusform>%1 · %n sheet of paper</numerusform>
            <numerusform>%1 · %n sheets of paper</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::SlideView</name>
    <message numerus="yes">
        <source>%n of %1 tiles are home</source>
        <translation>
            <numerusform>%n of %1 tiles is home</numerusform>
            <numerusform>%n of %1 tiles are home</numerusform>
        </translation>
    </message>
</context>
</TS>
