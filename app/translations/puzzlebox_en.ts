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
    <message numerus="yes">
        <source>%1 each for %n children</source>
        <translation>
            <numerusform>%1 each for %n child</numerusform>
            <numerusform>%1 each for %n children</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MinesText</name>
    <message numerus="yes">
        <source>No way to lay %n mines gives these numbers.</source>
        <translation>
            <numerusform>No way to lay %n mine gives these numbers.</numerusform>
            <numerusform>No way to lay %n mines gives these numbers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SlideText</name>
    <message numerus="yes">
        <source>The shortest way takes %n steps.</source>
        <translation>
            <numerusform>The shortest way takes %n step.</numerusform>
            <numerusform>The shortest way takes %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best way found takes %n steps.</source>
        <translation>
            <numerusform>The best way found takes %n step.</numerusform>
            <numerusform>The best way found takes %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::AppraisalCard</name>
    <message numerus="yes">
        <source>%n ringed places could not be read for sure. Correct what is wrong, then press Accept.</source>
        <translation>
            <numerusform>%n ringed place could not be read for sure. Correct what is wrong, then press Accept.</numerusform>
            <numerusform>%n ringed places could not be read for sure. Correct what is wrong, then press Accept.</numerusform>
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
    <name>puzzlebox::GameView</name>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::Importer</name>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>Imported %n game.</numerusform>
            <numerusform>Imported %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n games that you already have.</source>
        <translation>
            <numerusform>Skipped %n game that you already have.</numerusform>
            <numerusform>Skipped %n games that you already have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files could not be used.</source>
        <translation>
            <numerusform>%n file could not be used.</numerusform>
            <numerusform>%n files could not be used.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::PartsCard</name>
    <message numerus="yes">
        <source>Over your last %n games</source>
        <translation>
            <numerusform>Over your last %n game</numerusform>
            <numerusform>Over your last %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::RemarksBar</name>
    <message numerus="yes">
        <source>%n mistakes</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n needless guesses</source>
        <translation>
            <numerusform>%n needless guess</numerusform>
            <numerusform>%n needless guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n forced guesses</source>
        <translation>
            <numerusform>%n forced guess</numerusform>
            <numerusform>%n forced guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n long pauses</source>
        <translation>
            <numerusform>%n long pause</numerusform>
            <numerusform>%n long pauses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wasted clicks</source>
        <translation>
            <numerusform>%n wasted click</numerusform>
            <numerusform>%n wasted clicks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::RestoreDialog</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::RestoreProgress</name>
    <message numerus="yes">
        <source>%n games were restored.</source>
        <translation>
            <numerusform>%n game was restored.</numerusform>
            <numerusform>%n games were restored.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::RosterDialog</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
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
