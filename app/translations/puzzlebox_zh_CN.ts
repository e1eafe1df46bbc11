<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BookText</name>
    <message numerus="yes">
        <source>%n puzzles</source>
        <translation>
            <numerusform>%n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It fits with %2 to a page.</source>
        <translation>%1每页 %2 道就放得下。</translation>
    </message>
    <message>
        <source>%1 It fits on whole sheets of A4, one to a page.</source>
        <translation>%1用整张 A4 纸、每页一道就放得下。</translation>
    </message>
    <message>
        <source>There are too few different puzzles of this kind: number %1 would repeat an earlier one. Ask for fewer, or for larger ones.</source>
        <translation>这类题目的花样不够多：第 %1 道会和前面的重复。请减少数量或加大尺寸。</translation>
    </message>
    <message>
        <source>My Puzzle Book</source>
        <translation>我的益智书</translation>
    </message>
    <message>
        <source>%1’s Puzzle Book</source>
        <translation>%1的益智书</translation>
    </message>
    <message>
        <source>Choose at least one kind of puzzle.</source>
        <translation>请至少选一种题目。</translation>
    </message>
    <message>
        <source>A book holds from 1 to %1 puzzles.</source>
        <translation>一本题册可以有 1 到 %1 道题。</translation>
    </message>
    <message>
        <source>A page holds 1, 2, 4 or 6 puzzles.</source>
        <translation>每页可以放 1、2、4 或 6 道题。</translation>
    </message>
    <message>
        <source>The puzzles get harder through a book, so name the easier level first.</source>
        <translation>题册由易到难，请先写较容易的难度。</translation>
    </message>
    <message>
        <source>A title can have at most %1 characters.</source>
        <translation>书名最多 %1 个字。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多 %1 个字。</translation>
    </message>
    <message>
        <source>This book belongs to</source>
        <translation>这本书的主人是</translation>
    </message>
    <message>
        <source>This book belongs to %1</source>
        <translation>这本书的主人是%1</translation>
    </message>
    <message>
        <source>Puzzlebox book number %1</source>
        <translation>Puzzlebox 题册编号 %1</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>%1，你真棒！</translation>
    </message>
    <message>
        <source>Colour a star for each puzzle that you finish.</source>
        <translation>每完成一道题，就涂一颗星星。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is on, or save a PDF.</source>
        <translation>打印机没有接收页面。请检查它是否开着，或改存 PDF。</translation>
    </message>
    <message>
        <source>A maze of %1 does not fit: its corridors would be under %2 mm. The largest that fits is %3.</source>
        <translation>%1 的迷宫放不下：通道会窄于 %2 毫米。最大能放下 %3。</translation>
    </message>
    <message>
        <source>A maze at the level %1 does not fit: its corridors would be under %2 mm. Give it more room.</source>
        <translation>“%1”难度的迷宫放不下：通道会窄于 %2 毫米。请给它更多空间。</translation>
    </message>
    <message>
        <source>A maze at the level %1 does not fit: its corridors would be under %2 mm. Choose an easier level or give it more room.</source>
        <translation>“%1”难度的迷宫放不下：通道会窄于 %2 毫米。请降低难度或给它更多空间。</translation>
    </message>
    <message>
        <source>Fetch each key before its door.</source>
        <translation>先找到钥匙，才能开门。</translation>
    </message>
    <message>
        <source>Collect every star.</source>
        <translation>收集所有星星。</translation>
    </message>
    <message>
        <source>Maze shape</source>
        <translation>格子形状</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>每页不同</translation>
    </message>
    <message>
        <source>Maze outline</source>
        <translation>迷宫外形</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>钥匙和门</translation>
    </message>
    <message>
        <source>My Maze Book</source>
        <translation>我的迷宫书</translation>
    </message>
    <message>
        <source>%1’s Maze Book</source>
        <translation>%1的迷宫书</translation>
    </message>
    <message numerus="yes">
        <source>%n mazes</source>
        <translation>
            <numerusform>%n 个迷宫</numerusform>
        </translation>
    </message>
    <message>
        <source>A Minesweeper board of %1 does not fit: its cells would be under %2 mm. The largest that fits is %3.</source>
        <translation>%1 的扫雷盘面放不下：格子会小于 %2 毫米。最大能放下 %3。</translation>
    </message>
    <message>
        <source>My Minesweeper Book</source>
        <translation>我的扫雷书</translation>
    </message>
    <message>
        <source>%1’s Minesweeper Book</source>
        <translation>%1的扫雷书</translation>
    </message>
    <message numerus="yes">
        <source>%n pencil puzzles</source>
        <translation>
            <numerusform>%n 道纸笔题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find %n mines. A number counts the mines around it, corners too.</source>
        <translation>
            <numerusform>找出 %n 颗雷。数字表示周围（含斜角）的雷数。</numerusform>
        </translation>
    </message>
    <message>
        <source>A number counts the mines around it, corners too.</source>
        <translation>数字表示周围（含斜角）的雷数。</translation>
    </message>
    <message>
        <source>A sliding puzzle of %1 does not fit: its tiles would be under %2 mm. The largest square one that fits is %3.</source>
        <translation>%1 的拼图放不下：方块会小于 %2 毫米。正方形的最大能放下 %3。</translation>
    </message>
    <message>
        <source>Cut out the tiles, lay them on their numbers, and slide.</source>
        <translation>剪下方块，按数字摆好，然后滑动。</translation>
    </message>
    <message>
        <source>Sliding picture</source>
        <translation>拼图图片</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>只有数字</translation>
    </message>
    <message>
        <source>My Sliding Puzzles</source>
        <translation>我的拼图</translation>
    </message>
    <message>
        <source>%1’s Sliding Puzzles</source>
        <translation>%1的拼图</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles to cut out</source>
        <translation>
            <numerusform>%n 幅可剪下的拼图</numerusform>
        </translation>
    </message>
    <message>
        <source>A sliding puzzle in a book can be at most %1.</source>
        <translation>题册里的拼图最大为 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a range of pages. Write it like 1, 4-7.</source>
        <translation>“%1”不是页码范围。请写成 1, 4-7 这样。</translation>
    </message>
    <message>
        <source>There is no page %1. This book has pages 1 to %2.</source>
        <translation>没有第 %1 页。这本题册只有 %2 页。</translation>
    </message>
    <message>
        <source>Help the rabbit find the carrot.</source>
        <translation>帮小兔子找到胡萝卜。</translation>
    </message>
    <message>
        <source>Fly the rocket to the planet.</source>
        <translation>开着火箭飞到星球。</translation>
    </message>
    <message>
        <source>Help the cat find the wool.</source>
        <translation>帮小猫找到毛线球。</translation>
    </message>
    <message>
        <source>Take the dinosaur back to her egg.</source>
        <translation>帮恐龙妈妈找到她的蛋。</translation>
    </message>
    <message>
        <source>Help the mouse find the cheese.</source>
        <translation>帮小老鼠找到奶酪。</translation>
    </message>
    <message>
        <source>Swim with the fish to the shell.</source>
        <translation>帮小鱼找到贝壳。</translation>
    </message>
    <message>
        <source>Lead the snail to the toadstool.</source>
        <translation>帮小蜗牛找到蘑菇。</translation>
    </message>
    <message>
        <source>No installed font has the character “%1” (U+%2), so it would print as a box. Leave it out, or install a font that has it.</source>
        <translation>已安装的字体都没有“%1”（U+%2），它会印成方框。请去掉它，或安装包含它的字体。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message numerus="yes">
        <source>%1 each for %n children</source>
        <translation>
            <numerusform>%n 个孩子，每人 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and a secret message</source>
        <translation>%1，还藏着一句悄悄话</translation>
    </message>
    <message>
        <source>A class set cannot be a booklet, since each child needs sheets of their own. Choose single pages.</source>
        <translation>全班题册不能印成小册子，因为每个孩子都要有自己的几张纸。请选“单页”。</translation>
    </message>
    <message>
        <source>A class set holds at most %1 puzzles, which for %2 children is %3 each.</source>
        <translation>全班题册总共最多 %1 道题，%2 个孩子就是每人 %3 道。</translation>
    </message>
    <message>
        <source>Puzzles for Our Class</source>
        <translation>我们班的益智题</translation>
    </message>
    <message>
        <source>Only mazes can hide a message. Leave the other puzzles out.</source>
        <translation>只有迷宫能藏悄悄话。请去掉其他题目。</translation>
    </message>
    <message>
        <source>%1’s</source>
        <translation>%1的</translation>
    </message>
    <message>
        <source>Can you solve them all?</source>
        <translation>你能全部做出来吗？</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>%1 岁</translation>
    </message>
    <message>
        <source>A secret message</source>
        <translation>一句悄悄话</translation>
    </message>
    <message>
        <source>A message for %1</source>
        <translation>给%1的悄悄话</translation>
    </message>
    <message>
        <source>Write each maze’s letter in the box with its number.</source>
        <translation>把每个迷宫里找到的字，填进相同编号的格子里。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>The message: %1</source>
        <translation>悄悄话：%1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>Page %1 could not be begun.</source>
        <translation>无法开始打印第 %1 页。</translation>
    </message>
    <message>
        <source>None of those pages is among the ones chosen for the book.</source>
        <translation>这些页都不在题册已选的页码里。</translation>
    </message>
    <message>
        <source>“%1” did not take the pages. Choose another printer, or save a PDF. The system says: %2</source>
        <translation>“%1”没有接收页面。请换一台打印机，或改存 PDF。系统提示：%2</translation>
    </message>
    <message>
        <source>That is not a range of pages. Write it like 1,4-7.</source>
        <translation>页码范围写得不对。请写成 1,4-7 这样。</translation>
    </message>
    <message>
        <source>The winding maze does not fit: its paths would be under %1 mm. Choose a smaller one.</source>
        <translation>这个弯弯路迷宫放不下：路宽会不到 %1 毫米。请选小一点的。</translation>
    </message>
    <message>
        <source>Which letter is on the way?</source>
        <translation>走对的路上有哪个字？</translation>
    </message>
    <message>
        <source>Find the way and colour it in. What do you see?</source>
        <translation>找到路，涂上颜色，看看是什么？</translation>
    </message>
    <message>
        <source>You may go over and under bridges.</source>
        <translation>桥上、桥下都可以走。</translation>
    </message>
    <message>
        <source>It is not plain text. Save the list as text, with a name on each line.</source>
        <translation>它不是纯文本。请把名单存成文本文件，每行一个名字。</translation>
    </message>
    <message>
        <source>It has no names. Put one on each line.</source>
        <translation>里面没有名字。请每行写一个。</translation>
    </message>
    <message>
        <source>A class set can have at most %1 names.</source>
        <translation>全班名单最多 %1 个名字。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters, and “%2…” has more. Put each name on a line of its own.</source>
        <translation>名字最多 %1 个字，“%2…”太长了。请每行只写一个名字。</translation>
    </message>
    <message>
        <source>The names in “%1” could not be used. %2</source>
        <translation>无法使用“%1”里的名单。%2</translation>
    </message>
    <message>
        <source>A message can have at most %1 letters, and %2 characters with its spaces and punctuation.</source>
        <translation>悄悄话最多 %1 个字，连空格和标点在内最多 %2 个字符。</translation>
    </message>
    <message>
        <source>The message has no letter to hide. Type a few words.</source>
        <translation>悄悄话里没有可以藏的字。请写几个字。</translation>
    </message>
    <message>
        <source>Two mines are hiding in the white squares. Each number counts the mines in the squares that touch it, even at a corner.</source>
        <translation>白格子里藏着两颗雷。数字是几，挨着它的格子里就有几颗雷，斜对角也算。</translation>
    </message>
    <message>
        <source>Start at the 0. No mine touches it, so the squares around it are safe. Tick them.</source>
        <translation>先看 0。它旁边没有雷，所以周围的格子都安全，给它们打上勾。</translation>
    </message>
    <message>
        <source>This 1 needs one mine, and only one square around it is still empty. Draw the mine there.</source>
        <translation>这个 1 旁边有一颗雷，而它周围只剩一格空着。把雷画在那里。</translation>
    </message>
    <message>
        <source>This 1 already touches a mine, at its corner. So its other squares are safe.</source>
        <translation>这个 1 的斜对角已经有一颗雷了，所以它周围其余的格子都安全。</translation>
    </message>
    <message>
        <source>This 2 touches one mine and needs one more. Only one square is left for it.</source>
        <translation>这个 2 旁边已经有一颗雷，还差一颗。能放雷的只剩一格了。</translation>
    </message>
    <message>
        <source>This 2 has both its mines, so the last square is safe. Solved, with no guessing!</source>
        <translation>这个 2 的两颗雷都找到了，所以最后一格是安全的。完成啦，一次都不用猜！</translation>
    </message>
    <message>
        <source>Find the way from the ball to the flag.</source>
        <translation>帮小球找到小旗。</translation>
    </message>
    <message>
        <source>This computer has no printer. Add one, or save a PDF.</source>
        <translation>这台电脑还没有打印机。请先添加打印机，或者保存为 PDF。</translation>
    </message>
    <message>
        <source>Help the bee find the flower.</source>
        <translation>帮小蜜蜂找到花朵。</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>“%1” is not a size. Write columns and rows, such as 16x9.</source>
        <translation>“%1”不是有效的尺寸。请写列数和行数，例如 16x9。</translation>
    </message>
    <message>
        <source>There is no language “%1”. Choose from: en, zh_CN, zh_TW.</source>
        <translation>没有“%1”这种语言。可选：en、zh_CN、zh_TW。</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir 后面需要文件夹名。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>%1 does not apply to this command.</source>
        <translation>%1 不适用于此命令。</translation>
    </message>
    <message>
        <source>--%1 is not an option of “%2”.</source>
        <translation>--%1 不是“%2”的选项。</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to 18446744073709551615.</source>
        <translation>种子必须是 0 到 18446744073709551615 之间的整数。</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>无法写出结果：%1。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 不能是“%2”。可选：%3。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a book of: %2.</source>
        <translation>--%1 不适用于这种题册：%2。</translation>
    </message>
    <message>
        <source>There is no level “%1”. Choose from: %2.</source>
        <translation>没有“%1”这个难度。可选：%2。</translation>
    </message>
    <message>
        <source>The age must be a whole number from %1 to %2.</source>
        <translation>年龄必须是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>A book needs -o and a file name that ends in .pdf.</source>
        <translation>生成题册需要 -o 和一个以 .pdf 结尾的文件名。</translation>
    </message>
    <message>
        <source>--sides needs --booklet.</source>
        <translation>--sides 需要与 --booklet 一起使用。</translation>
    </message>
    <message>
        <source>Making puzzles: %1%</source>
        <translation>正在出题：%1%</translation>
    </message>
    <message>
        <source>Drawing pages: %1%</source>
        <translation>正在绘制页面：%1%</translation>
    </message>
    <message>
        <source>The count must be a whole number from 1 to %1.</source>
        <translation>数量必须是 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>Export needs -o and a file name that ends in one of: .%1.</source>
        <translation>导出需要 -o 和一个文件名，扩展名须为：.%1。</translation>
    </message>
    <message>
        <source>See puzzlebox --help.</source>
        <translation>请参阅 puzzlebox --help。</translation>
    </message>
    <message>
        <source>“%1” takes no further words.</source>
        <translation>“%1”后面不能再跟参数。</translation>
    </message>
    <message>
        <source>“%1” needs exactly one %2.</source>
        <translation>“%1”需要且只需要一个 %2。</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened (%2). These subcommands work without one: %1. See puzzlebox --help.</source>
        <translation>窗口需要显示器，但无法连接（%2）。以下子命令无需显示器：%1。请参阅 puzzlebox --help。</translation>
    </message>
    <message>
        <source>“%1” is not a command, and the window opens one file at a time.</source>
        <translation>“%1”不是命令，而窗口一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>A file has its own board, so board options do not apply to “%1”.</source>
        <translation>文件自带盘面，所以盘面选项不适用于“%1”。</translation>
    </message>
    <message>
        <source>--player needs a name.</source>
        <translation>--player 后面需要名字。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 和 --%2 不能一起用。</translation>
    </message>
    <message>
        <source>Searching: %1%</source>
        <translation>正在搜索：%1%</translation>
    </message>
    <message>
        <source>Importing: %1%</source>
        <translation>正在导入：%1%</translation>
    </message>
    <message>
        <source>“%1” needs at least one %2.</source>
        <translation>“%1”至少需要一个 %2。</translation>
    </message>
    <message>
        <source>It holds no moves to review. Give a saved game or a replay.</source>
        <translation>里面没有可以复盘的步骤。请提供存档或录像。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多 %1 个字。</translation>
    </message>
    <message>
        <source>--mines needs a whole number, 1 or more.</source>
        <translation>--mines 需要一个不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Standard input takes JSON, one object a line. Save anything else as a file, and give its name instead of -.</source>
        <translation>标准输入只接受 JSON，每行一个对象。其他内容请存成文件，再用文件名代替 -。</translation>
    </message>
    <message>
        <source>This line cannot be used by itself. %1</source>
        <translation>这一行无法单独使用。%1</translation>
    </message>
    <message>
        <source>The child mode opens no file. Leave out --child or “%1”.</source>
        <translation>儿童模式不能打开文件。请去掉 --child 或“%1”。</translation>
    </message>
    <message>
        <source>--as says which game a file is for, and no file is given.</source>
        <translation>--as 用来指定文件属于哪个游戏，但没有给出文件。</translation>
    </message>
    <message>
        <source>Puzzlebox: mazes, Minesweeper and the sliding picture puzzle.

  puzzlebox [FILE] [--game GAME] [BOARD OPTIONS]    open the window
  puzzlebox --child [--game GAME] [BOARD OPTIONS]   open it in the child mode
  puzzlebox new GAME [BOARD OPTIONS] [--count N]    print puzzles, one JSON object a line
  puzzlebox info FILE [--graph]                     print facts about a puzzle or saved game
  puzzlebox solve FILE [--fast]                     print a solution
  puzzlebox review FILE                             print a game&apos;s mistakes, and where the time went
  puzzlebox export FILE -o OUT [--solution]         write the format that OUT&apos;s extension names
  puzzlebox book -o OUT.pdf [BOOK OPTIONS]          write a book to print
  puzzlebox records [--player NAME]                 print every stored game as CSV
  puzzlebox import PATH... [--player NAME]          add other programs&apos; replays to the records

As FILE, - reads one JSON object a line from standard input.
A FILE that could be read two ways needs --as maze|mines|slide.
A Minesweeper position without its count needs --mines N.
A FILE of sliding moves, such as R2D3LU, is a scramble, and needs --size COLUMNSxROWS.
The window opens as the last player, or as --player NAME.
Everywhere: --help, --version, --language en|zh_CN|zh_TW, --data-dir DIR
Book options: --name NAME, --age YEARS, --title TEXT, --game GAME (repeatable), --count N,
  --level FROM..TO, --paper a4|letter|a5, --per-page 1|2|4|6, --no-answers, --pages 1,4-7,
  --booklet, --sides both|fronts|backs|backs-reversed, --colour, --plain, --message TEXT,
  --names FILE (a class set), and the board options
Board options: --level NAME, --size COLUMNSxROWS, --seed N, and by game:
</source>
        <translation>Puzzlebox：迷宫、扫雷和拼图（数字华容道）。

  puzzlebox [FILE] [--game GAME] [BOARD OPTIONS]    打开窗口
  puzzlebox --child [--game GAME] [BOARD OPTIONS]   以儿童模式打开窗口
  puzzlebox new GAME [BOARD OPTIONS] [--count N]    输出题目，每行一个 JSON 对象
  puzzlebox info FILE [--graph]                     输出题目或存档的信息
  puzzlebox solve FILE [--fast]                     输出解法
  puzzlebox review FILE                             复盘：输出一局的失误和时间花在哪里
  puzzlebox export FILE -o OUT [--solution]         按 OUT 的扩展名写出文件
  puzzlebox book -o OUT.pdf [BOOK OPTIONS]          生成可打印的题册
  puzzlebox records [--player NAME]                 以 CSV 输出所有对局
  puzzlebox import PATH... [--player NAME]          把其他程序的录像导入记录

FILE 为 - 时，从标准输入每行读取一个 JSON 对象。
FILE 有两种读法时，用 --as maze|mines|slide 指定。
扫雷局面没写总雷数时，用 --mines N 指定。
FILE 的内容若是 R2D3LU 这样的拼图走法，会当作打乱公式，需要加上 --size COLUMNSxROWS。
窗口默认打开上一位玩家，也可以用 --player NAME 指定。
通用选项：--help, --version, --language en|zh_CN|zh_TW, --data-dir DIR
题册选项：--name NAME, --age YEARS, --title TEXT, --game GAME（可重复）, --count N,
  --level FROM..TO, --paper a4|letter|a5, --per-page 1|2|4|6, --no-answers, --pages 1,4-7,
  --booklet, --sides both|fronts|backs|backs-reversed, --colour, --plain, --message TEXT,
  --names FILE（全班每人一份），以及盘面选项
盘面选项：--level NAME, --size COLUMNSxROWS, --seed N，各游戏另有：
</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>There is not enough memory for a picture this large.</source>
        <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <translation>无法使用“%1”。%2</translation>
    </message>
    <message>
        <source>The picture is %1×%2 pixels, and the limit for its format is %3 megapixels. Save a smaller copy.</source>
        <translation>图片有 %1×%2 像素，而这种格式的上限是 %3 百万像素。请另存一份小一些的。</translation>
    </message>
    <message>
        <source>It is in the %1 format, which Puzzlebox cannot read. Open it in your photo app and export it as JPEG.</source>
        <translation>它是 %1 格式，Puzzlebox 无法读取。请用照片应用打开它，再导出为 JPEG。</translation>
    </message>
    <message>
        <source>The picture is damaged or incomplete. Try another copy of it.</source>
        <translation>图片已损坏或不完整。请换一份试试。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>它超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a picture file.</source>
        <translation>“%1”不是图片文件。</translation>
    </message>
    <message>
        <source>The picture “%1” cannot be opened: %2</source>
        <translation>无法打开图片“%1”：%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1, column %2: “%3” does not belong here. %4</source>
        <translation>第 %1 行第 %2 列：这里不该有“%3”。%4</translation>
    </message>
    <message>
        <source>It has more lines than the limit of %L1.</source>
        <translation>它的行数超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容是空的。</translation>
    </message>
    <message>
        <source>Its text is not a saved game, a replay, a board, a position or a maze.</source>
        <translation>其中的文字不是存档、录像、盘面、局面或迷宫。</translation>
    </message>
    <message>
        <source>It is not in a format that Puzzlebox knows, or its beginning is damaged.</source>
        <translation>Puzzlebox 不认识这种格式，或者文件开头已损坏。</translation>
    </message>
    <message>
        <source>The format .%1 is for another game, not for “%2”.</source>
        <translation>.%1 格式属于别的游戏，不适用于“%2”。</translation>
    </message>
    <message>
        <source>It is damaged at line %1, column %2: %3.</source>
        <translation>第 %1 行第 %2 列已损坏：%3。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>它是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>It is not a Puzzlebox puzzle or saved game, which would begin with “{”.</source>
        <translation>它不是 Puzzlebox 的题目或存档，那应当以“{”开头。</translation>
    </message>
    <message>
        <source>It holds more than one puzzle. Keep each in a file of its own.</source>
        <translation>它包含多道题目。请每道题单独存一个文件。</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>It must begin with a time in milliseconds and a name.</source>
        <translation>它必须以毫秒数和名称开头。</translation>
    </message>
    <message>
        <source>The move names no cell.</source>
        <translation>这一步没有指明格子。</translation>
    </message>
    <message>
        <source>This game has no move called “%1”.</source>
        <translation>这个游戏没有“%1”这种走法。</translation>
    </message>
    <message>
        <source>A pointer event needs an action, an x and a y.</source>
        <translation>鼠标事件需要动作、x 和 y。</translation>
    </message>
    <message>
        <source>Its time is earlier than that of the event before it.</source>
        <translation>它的时间早于前一个事件。</translation>
    </message>
    <message>
        <source>There is no move to undo or redo at that point.</source>
        <translation>那时没有可以撤销或重做的步骤。</translation>
    </message>
    <message>
        <source>The rules do not allow “%1” on cell %2 at that point.</source>
        <translation>按规则，那时不能对第 %2 格执行“%1”。</translation>
    </message>
    <message>
        <source>Its “format” and “version” are not those of a Puzzlebox saved game.</source>
        <translation>它的“format”和“version”与 Puzzlebox 存档不符。</translation>
    </message>
    <message>
        <source>It was saved by a newer Puzzlebox (format %1). Update Puzzlebox to open it.</source>
        <translation>它由更新版本的 Puzzlebox 保存（格式 %1）。请升级后再打开。</translation>
    </message>
    <message>
        <source>No game is named. Choose from: %1.</source>
        <translation>没有指明游戏。可选：%1。</translation>
    </message>
    <message>
        <source>There is no game “%1”. Choose from: %2.</source>
        <translation>没有“%1”这个游戏。可选：%2。</translation>
    </message>
    <message>
        <source>This game is too long for a file, which may hold %1 MB.</source>
        <translation>这一局太长，超过了文件 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>It needs “milliseconds”, a whole number, and “events”, a list.</source>
        <translation>它需要整数“milliseconds”和列表“events”。</translation>
    </message>
    <message>
        <source>Event %1 is wrong. %2</source>
        <translation>第 %1 个事件有误。%2</translation>
    </message>
    <message>
        <source>A maze needs at least 2 columns and 2 rows of cells.</source>
        <translation>迷宫至少要有 2 列 2 行格子。</translation>
    </message>
    <message>
        <source>A maze needs at least two open cells.</source>
        <translation>迷宫至少要有两个可走的格子。</translation>
    </message>
    <message>
        <source>The maze is larger than the limit of %1×%1 cells.</source>
        <translation>迷宫超过了 %1×%1 格的上限。</translation>
    </message>
    <message>
        <source>The maze has more goals than the limit of %1.</source>
        <translation>迷宫的终点数超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>Text maze</source>
        <translation>文本迷宫</translation>
    </message>
    <message>
        <source>It has too few walls to be a maze.</source>
        <translation>墙太少，不像迷宫。</translation>
    </message>
    <message>
        <source>It has no outer wall that is closed but for a few gaps.</source>
        <translation>它没有一圈只留少数缺口的外墙。</translation>
    </message>
    <message>
        <source>It has a frame, but no maze directly inside it.</source>
        <translation>它有边框，但紧挨着边框的不是迷宫。</translation>
    </message>
    <message>
        <source>Its lines make closed boxes, not the corridors of a maze.</source>
        <translation>其中的线围成了封闭的方框，不是迷宫的通道。</translation>
    </message>
    <message>
        <source>Its walls do not lie on an even grid of squares.</source>
        <translation>其中的墙不在均匀的方格上。</translation>
    </message>
    <message>
        <source>The picture cannot be read as a maze. %1</source>
        <translation>这张图片无法读成迷宫。%1</translation>
    </message>
    <message>
        <source>The maze has a second start here. Keep only one S.</source>
        <translation>迷宫在这里有第二个起点。请只保留一个 S。</translation>
    </message>
    <message>
        <source>This row of posts is not as wide as the last one.</source>
        <translation>这一排柱子和上一排宽度不同。</translation>
    </message>
    <message>
        <source>The posts are not evenly spaced.</source>
        <translation>柱子的间距不均匀。</translation>
    </message>
    <message>
        <source>Draw walls with - and | in line with the posts, the start as S and a goal as G.</source>
        <translation>请用 - 和 | 对齐柱子画墙，起点写 S，终点写 G。</translation>
    </message>
    <message>
        <source>The wall at column %1 is only partly drawn.</source>
        <translation>第 %1 列的墙只画了一部分。</translation>
    </message>
    <message>
        <source>This wall lies outside the posts.</source>
        <translation>这面墙在柱子之外。</translation>
    </message>
    <message>
        <source>The row of cells above this line is not as high as the one before. Is a row of posts damaged?</source>
        <translation>这一行上方的一排格子和前一排高度不同。是不是有一排柱子损坏了？</translation>
    </message>
    <message>
        <source>This row of cells does not lie between two whole rows of posts.</source>
        <translation>这一排格子不在两排完整的柱子之间。</translation>
    </message>
    <message>
        <source>Only a maze of square cells can be written as text.</source>
        <translation>只有方格迷宫才能写成文本。</translation>
    </message>
    <message>
        <source>It seems to be version %1 of EVF. Puzzlebox reads up to version %2.</source>
        <translation>它似乎是第 %1 版的 EVF。Puzzlebox 最高能读第 %2 版。</translation>
    </message>
    <message>
        <source>The header&apos;s mine count is %1, and the board&apos;s is %2.</source>
        <translation>文件头写的雷数是 %1，而盘面上是 %2。</translation>
    </message>
    <message>
        <source>Mine %1 lies outside the board of %2.</source>
        <translation>第 %1 颗雷在 %2 的盘面之外。</translation>
    </message>
    <message>
        <source>The mine at [%1, %2] is listed twice.</source>
        <translation>[%1, %2] 处的雷列出了两次。</translation>
    </message>
    <message>
        <source>This row&apos;s length is %1, and the first row&apos;s is %2.</source>
        <translation>这一行的长度是 %1，而第一行是 %2。</translation>
    </message>
    <message>
        <source>Write * for a mine and %1 for a safe cell.</source>
        <translation>雷请写 *，安全格请写 %1。</translation>
    </message>
    <message>
        <source>This board has no mines yet. Open a cell first.</source>
        <translation>这个盘面还没有布雷。请先翻开一格。</translation>
    </message>
    <message>
        <source>A position does not say where its mines are. Export it as .mine instead.</source>
        <translation>局面没有说明雷在哪里。请改为导出 .mine。</translation>
    </message>
    <message>
        <source>This format holds boards of up to %1, and this one is %2.</source>
        <translation>这种格式的盘面最大为 %1，而这个是 %2。</translation>
    </message>
    <message>
        <source>RAWVF replay</source>
        <translation>RAWVF 录像</translation>
    </message>
    <message>
        <source>EVF replay</source>
        <translation>EVF 录像</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <translation>雷的布局</translation>
    </message>
    <message>
        <source>Minesweeper position</source>
        <translation>当前局面（不含雷的位置）</translation>
    </message>
    <message>
        <source>A lesson begins in the middle of a game, which a replay file cannot hold.</source>
        <translation>课程从一局的中途开始，录像文件无法保存这种情况。</translation>
    </message>
    <message>
        <source>There is no replay to export until a cell has been opened.</source>
        <translation>翻开一格之后才有录像可以导出。</translation>
    </message>
    <message>
        <source>This game is too long for a replay file. Save it as .puzzlebox instead.</source>
        <translation>这一局太长，录像文件存不下。请改存为 .puzzlebox。</translation>
    </message>
    <message>
        <source>It is an MVF replay from Minesweeper Clone, which Puzzlebox does not support. Convert it to RAWVF first.</source>
        <translation>它是 Minesweeper Clone 的 MVF 录像，Puzzlebox 不支持。请先转换成 RAWVF。</translation>
    </message>
    <message>
        <source>Write 0 to 8 for an open cell, H for a covered one and F for a flag.</source>
        <translation>翻开的格子写 0 到 8，未翻开的写 H，旗写 F。</translation>
    </message>
    <message>
        <source>This row&apos;s length is not %1, as the header says.</source>
        <translation>这一行的长度不是文件头写的 %1。</translation>
    </message>
    <message>
        <source>The header&apos;s row count is %1, and the position&apos;s is %2.</source>
        <translation>文件头写的行数是 %1，而局面有 %2 行。</translation>
    </message>
    <message>
        <source>The header says “%1”, but the board has %2.</source>
        <translation>文件头写的是“%1”，但盘面是 %2。</translation>
    </message>
    <message>
        <source>Puzzlebox cannot replay a game with this cheat on.</source>
        <translation>Puzzlebox 无法回放开着这项作弊功能的对局。</translation>
    </message>
    <message>
        <source>The size of a cell must be from 1 to 1000 pixels.</source>
        <translation>格子的大小必须是 1 到 1000 像素。</translation>
    </message>
    <message>
        <source>There is no event called “%1”.</source>
        <translation>没有名为“%1”的事件。</translation>
    </message>
    <message>
        <source>A mouse event must be written like “1.25 lc (40 56)”.</source>
        <translation>鼠标事件必须写成“1.25 lc (40 56)”这样。</translation>
    </message>
    <message>
        <source>The replay has more mouse events than the limit of %L1.</source>
        <translation>录像的鼠标事件数超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>The replay lasts longer than the limit of 30 days.</source>
        <translation>录像的时长超过了 30 天的上限。</translation>
    </message>
    <message>
        <source>This %1 file is cut short: it holds less than its header says.</source>
        <translation>这个 %1 文件不完整：内容比文件头写的少。</translation>
    </message>
    <message>
        <source>This %1 file is damaged at byte %2: there is no event with the code %3.</source>
        <translation>这个 %1 文件在第 %2 字节处已损坏：没有代码为 %3 的事件。</translation>
    </message>
    <message>
        <source>This is version %1 of RMV. Puzzlebox reads versions 1 and 2.</source>
        <translation>这是第 %1 版的 RMV。Puzzlebox 能读第 1 版和第 2 版。</translation>
    </message>
    <message>
        <source>“%1” is not a tile. Write numbers, and 0 or _ for the gap.</source>
        <translation>“%1”不是方块。请写数字，空位写 0 或 _。</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>盘面上没有方块。</translation>
    </message>
    <message>
        <source>The list&apos;s length is %1, which is not a square such as 9 or 16. Check that no tile is missing, or put / between the rows.</source>
        <translation>列表长度是 %1，不是 9、16 这样的平方数。请检查是否漏了方块，或在各行之间加上 /。</translation>
    </message>
    <message>
        <source>The text is far too long for a sliding board of up to %1×%1.</source>
        <translation>这段文字太长，远超最大 %1×%1 的拼图。</translation>
    </message>
    <message>
        <source>has no tile to move, so these moves neither fit this board nor scramble a solved %1 one.</source>
        <translation>没有方块可滑，所以这串走法既不适用于当前盘面，也不能用来打乱已复原的 %1 盘面。</translation>
    </message>
    <message>
        <source>has no tile to move. A scramble starts from the solved %1 board, and each letter is the way that a tile goes.</source>
        <translation>没有方块可滑。打乱公式从已复原的 %1 盘面开始，每个字母表示方块滑动的方向。</translation>
    </message>
    <message>
        <source>These are moves of the sliding puzzle, which do not say how large the board is. Paste them onto a board of their size, or give it as --size 4x4.</source>
        <translation>这是拼图的走法，但看不出盘面有多大。请粘贴到相应尺寸的盘面上，或像 --size 4x4 这样指定尺寸。</translation>
    </message>
    <message>
        <source>A move is U, D, L or R, with a count after it if several tiles go: R2D3LU.</source>
        <translation>每一步写作 U、D、L 或 R，一次滑多块就在后面加上块数，如 R2D3LU。</translation>
    </message>
    <message>
        <source>Line %1, column %2: “%3” %4</source>
        <translation>第 %1 行第 %2 列：“%3”%4</translation>
    </message>
    <message>
        <source>The moves are longer than the limit of %L1 characters.</source>
        <translation>这串走法超过了 %L1 个字符的上限。</translation>
    </message>
    <message>
        <source>moves nothing. A count is 1 or more.</source>
        <translation>一块也没滑动。块数至少是 1。</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Set the count, since the odds depend on it.</source>
        <translation>没有写明一共有几颗雷。请填好总雷数，概率要靠它来算。</translation>
    </message>
    <message>
        <source>No maze or board was found in the picture. The window can make a sliding puzzle of it.</source>
        <translation>图片里没有找到迷宫或棋盘。可以在窗口中把它做成拼图。</translation>
    </message>
    <message>
        <source>A screenshot does not say how many mines its board has. Give the count as --mines N.</source>
        <translation>截图里没有盘面的雷数。请用 --mines N 指定。</translation>
    </message>
    <message>
        <source>The picture is unclear near pixel %1, %2 (doubtful places: %3). Open it in the window to check the reading.</source>
        <translation>图片在像素 %1, %2 附近看不清（共 %3 处存疑）。请在窗口中打开它，核对识别结果。</translation>
    </message>
    <message>
        <source>It cannot be read with --as %1. It looks like a file for “%2”.</source>
        <translation>无法按 --as %1 读取。它看起来是“%2”的文件。</translation>
    </message>
    <message>
        <source>The position does not say how many mines its board has. Give the count as --mines N, or write the columns, rows and mines above it, like 9x9x10.</source>
        <translation>这个局面没有写明一共有多少颗雷。请用 --mines N 给出雷数，或在上方写明列数、行数和雷数，如 9x9x10。</translation>
    </message>
    <message>
        <source>--as %1 for “%2”</source>
        <translation>--as %1（%2）</translation>
    </message>
    <message>
        <source>It does not say which game it is for. Choose with %1.</source>
        <translation>看不出它属于哪个游戏。请用 %1 来指定。</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>或 </translation>
    </message>
    <message>
        <source>Its own count of mines is %1, and --mines says %2.</source>
        <translation>文件里的雷数是 %1，而 --mines 给的是 %2。</translation>
    </message>
    <message>
        <source>The empty line above may be a corridor, or the start of another maze. Remove it, fill it with spaces, or keep each maze in a file of its own.</source>
        <translation>上面的空行可能是一条通道，也可能是另一个迷宫的开头。请删掉它、用空格填满它，或把每个迷宫单独存一个文件。</translation>
    </message>
    <message>
        <source>Write %1 for a wall, a space or . for the floor, S for the start and G for a goal.</source>
        <translation>墙写 %1，地面写空格或 .，起点写 S，终点写 G。</translation>
    </message>
    <message>
        <source>A cell of this row is empty.</source>
        <translation>这一行有一格是空的。</translation>
    </message>
    <message>
        <source>It holds more than one. Crop it to the one that you want.</source>
        <translation>图片里不止一个迷宫。请裁剪到只剩想要的那个。</translation>
    </message>
    <message>
        <source>Too many of its walls are unclear. Try a larger or sharper picture.</source>
        <translation>看不清的墙太多了。请换一张更大或更清晰的图片。</translation>
    </message>
    <message>
        <source>The mines of a %1 board take %2 characters, and here they take %3. Was all of it copied?</source>
        <translation>%1 的雷区需要 %2 个字符，这里有 %3 个。是不是没有复制完整？</translation>
    </message>
    <message>
        <source>The link&apos;s “b=%1” is not the size of a Minesweeper board.</source>
        <translation>链接里的“b=%1”不是扫雷的盘面大小。</translation>
    </message>
    <message>
        <source>The link&apos;s mines must be written with 0 to 9 and a to v.</source>
        <translation>链接里的雷只能用 0 到 9 和 a 到 v 来写。</translation>
    </message>
    <message>
        <source>This ID from Simon Tatham&apos;s Mines holds no mines yet. Open a cell there, then copy the game ID, not the random seed.</source>
        <translation>这个 Simon Tatham&apos;s Mines 的 ID 里还没有雷。请先在那里点开一格，再复制游戏 ID，而不是随机种子。</translation>
    </message>
    <message>
        <source>The game ID is damaged: its first cell does not fit its mines.</source>
        <translation>游戏 ID 已损坏：它的第一格与雷的位置不符。</translation>
    </message>
    <message>
        <source>It is an EVFS collection of replays from Metasweeper, which Puzzlebox does not support. Save each game there as EVF.</source>
        <translation>它是元扫雷（Metasweeper）的 EVFS 录像集，Puzzlebox 不支持。请在那里把每一局分别存成 EVF。</translation>
    </message>
    <message>
        <source>Write one character for each cell.</source>
        <translation>每一格请只写一个字符。</translation>
    </message>
    <message>
        <source>Write %1 for a mine and %2 for a safe cell.</source>
        <translation>雷请写 %1，安全格请写 %2。</translation>
    </message>
    <message>
        <source>The count of the mines around it is %1.</source>
        <translation>它周围的雷数是 %1。</translation>
    </message>
    <message>
        <source>A replay file cannot hold hide-and-seek. Save it as a Puzzlebox game.</source>
        <translation>录像文件存不了捉迷藏。请保存为 Puzzlebox 游戏。</translation>
    </message>
    <message>
        <source>The picture may be of Minesweeper, but it shows no number yet.</source>
        <translation>这张图片可能是扫雷，但上面还没有数字。</translation>
    </message>
    <message>
        <source>The picture looks like Minesweeper, but a screenshot can have at most %1 cells a side.</source>
        <translation>这张图片像是扫雷，但截图每边最多只能有 %1 格。</translation>
    </message>
    <message>
        <source>The picture looks like Minesweeper, but its numbers are too small to read. Make the board larger, and take it again.</source>
        <translation>这张图片像是扫雷，但数字太小，看不清。请把盘面放大后重新截图。</translation>
    </message>
    <message>
        <source>The picture looks like Minesweeper, but it cuts off part of the board.</source>
        <translation>这张图片像是扫雷，但盘面没有截全。</translation>
    </message>
    <message>
        <source>The picture looks like Minesweeper, but too many of its cells are unclear or break the rules. Take a sharp screenshot of the whole board, with nothing over it.</source>
        <translation>这张图片像是扫雷，但有太多格子看不清或不符合规则。请截一张清晰、完整、没有遮挡的盘面。</translation>
    </message>
    <message>
        <source>The size in the header is not the position&apos;s, which is %1.</source>
        <translation>开头写的大小与局面不符，局面是 %1。</translation>
    </message>
    <message>
        <source>Many of its numbers are larger than the covered cells around them allow, so it is not a position.</source>
        <translation>它有许多数字比周围未翻开的格子还多，所以不是扫雷局面。</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %1×%1 cells.</source>
        <translation>盘面超过了 %1×%1 格的上限。</translation>
    </message>
    <message>
        <source>It is a board from Metasweeper, but neither its [real] nor its [view] has the rows, columns and mines that its header says.</source>
        <translation>它是元扫雷（Metasweeper）的盘面，但 [real] 和 [view] 都与开头写的行数、列数和雷数不符。</translation>
    </message>
    <message>
        <source>It holds two boards. Keep only the start: the goal is always the tiles in order, with the gap last.</source>
        <translation>它包含两个盘面。请只留下起始盘面：目标总是方块按顺序排好、空位在最后。</translation>
    </message>
    <message>
        <source>This line may be a row of the board. Write only tiles on it.</source>
        <translation>这一行可能是盘面的一行。请在这一行只写方块。</translation>
    </message>
    <message>
        <source>It is not a picture that Puzzlebox can read. Use PNG, JPEG, BMP, GIF or SVG.</source>
        <translation>它不是 Puzzlebox 能读取的图片。请使用 PNG、JPEG、BMP、GIF 或 SVG。</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>one mine</source>
        <translation>1 颗雷</translation>
    </message>
    <message>
        <source>%1 mines</source>
        <translation> %1 颗雷</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>位于 %2 的“%1”</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>数字“%1”</translation>
    </message>
    <message>
        <source>the numbers at %1</source>
        <translation>位于 %1 的数字</translation>
    </message>
    <message>
        <source>the ringed numbers</source>
        <translation>圈出的数字</translation>
    </message>
    <message>
        <source>one more mine</source>
        <translation>1 颗雷</translation>
    </message>
    <message>
        <source>%1 more mines</source>
        <translation>%1 颗雷</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>看一个数字</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>安全：%1。</translation>
    </message>
    <message>
        <source>Mined: %1.</source>
        <translation>是雷：%1。</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>不到 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>超过 99%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起始格</translation>
    </message>
    <message>
        <source>The start is always safe, so there is nothing to work out yet.</source>
        <translation>起始格总是安全的，现在还不用推理。</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>猜一格</translation>
    </message>
    <message>
        <source>There is nothing left to open.</source>
        <translation>没有可翻开的格子了。</translation>
    </message>
    <message>
        <source>A forced guess, at %1</source>
        <translation>只能猜，概率 %1</translation>
    </message>
    <message>
        <source>A guess, at about %1</source>
        <translation>猜了一格，概率约 %1</translation>
    </message>
    <message>
        <source>No safe cell was found in this tangled position; that one&apos;s chance of a mine is estimated at %1.</source>
        <translation>局面太复杂，没找到安全格；那一格是雷的概率估计为 %1。</translation>
    </message>
    <message>
        <source>A mine that could have been seen</source>
        <translation>本可以看出来的雷</translation>
    </message>
    <message>
        <source>That cell was certain to be a mine.</source>
        <translation>那一格肯定是雷。</translation>
    </message>
    <message>
        <source>A guess while a cell was safe</source>
        <translation>可判却猜</translation>
    </message>
    <message>
        <source>It is the marked start.</source>
        <translation>它是标出的起始格。</translation>
    </message>
    <message>
        <source>Besides the mines that are marked, the whole board has %1 left.</source>
        <translation>除了已经标出的雷，整个盘面还剩 %1。</translation>
    </message>
    <message>
        <source>The whole board has %1 left to find.</source>
        <translation>整个盘面还有 %1没找到。</translation>
    </message>
    <message>
        <source>the whole board</source>
        <translation>整个盘面</translation>
    </message>
    <message>
        <source>%1 touches no mine, so all the cells around it are safe.</source>
        <translation>%1旁边没有雷，所以它周围的格子都安全。</translation>
    </message>
    <message>
        <source>%1 already touches %2, so the other cells around it are safe.</source>
        <translation>%1旁边已经有 %2，够数了，所以它周围其余的格子都安全。</translation>
    </message>
    <message>
        <source>%1 needs %2, and only one cell around it is left to hold it.</source>
        <translation>%1还差 %2，而它周围只剩一格，雷只能在那里。</translation>
    </message>
    <message>
        <source>%1 needs %2 and has just that many cells left, so they are all mines.</source>
        <translation>%1还差 %2，它周围也正好只剩这么多格，所以全都是雷。</translation>
    </message>
    <message>
        <source>%1 already touches %2, so it needs %3.</source>
        <translation>%1旁边已经有 %2，所以还差 %3。</translation>
    </message>
    <message>
        <source>%1 That makes at least %2 so far.</source>
        <translation>%1加上前面的，至少有 %2了。</translation>
    </message>
    <message>
        <source>With at most %1 in %2, %3 must have at least %4 in %5.</source>
        <translation>%2里最多有 %1，那么要凑够%3的雷，%5里至少得有 %4。</translation>
    </message>
    <message>
        <source>With at least %1 in %2, %3 can have at most %4 in %5.</source>
        <translation>%2里至少有 %1，那么对%3来说，%5里最多只能有 %4。</translation>
    </message>
    <message>
        <source>%1 needs just %2, so at most %3 can be in %4.</source>
        <translation>%1只差 %2，所以%4里最多有 %3。</translation>
    </message>
    <message>
        <source>%1 needs %2, and has room only in %3.</source>
        <translation>%1还差 %2，而且只可能在%3里。</translation>
    </message>
    <message>
        <source>Just that many cells are left, so they are all mines.</source>
        <translation>剩下的格子正好也是这么多，所以全都是雷。</translation>
    </message>
    <message>
        <source>Every mine has been found, so all the other cells are safe.</source>
        <translation>雷已经全找到了，所以其余的格子都安全。</translation>
    </message>
    <message>
        <source>That puts all the mines that are left in %1, so every other cell is safe.</source>
        <translation>这样，剩下的雷就全在%1里了，所以其余的格子都安全。</translation>
    </message>
    <message>
        <source>%1 gets %2 from %3 and needs no more, so the other cells around it are safe.</source>
        <translation>%1还差的 %2就在%3里，所以它周围其余的格子都安全。</translation>
    </message>
    <message>
        <source>%1 needs %2 and gets at most %3 from %4, so all its other cells are mines.</source>
        <translation>%1还差 %2，而%4里最多只有 %3，所以它剩下的格子全都是雷。</translation>
    </message>
    <message>
        <source>Now each %1 has its mine, so the other cells around them are safe.</source>
        <translation>现在两个 %1 的雷都找到了，所以它们周围其余的格子都安全。</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every way to satisfy %1 puts a mine in %2.</source>
        <translation>情况太多，就不一一摆出来了。不管雷怎么放，只要符合%1，%2就一定是雷。</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no way to satisfy %1 puts a mine in %2.</source>
        <translation>情况太多，就不一一摆出来了。不管雷怎么放，只要符合%1，%2就一定不是雷。</translation>
    </message>
    <message>
        <source>So the cell that we began with cannot be safe: it is a mine.</source>
        <translation>所以，我们一开始看的那一格不可能安全，它就是雷。</translation>
    </message>
    <message>
        <source>So the cell that we began with cannot be a mine: it is safe.</source>
        <translation>所以，我们一开始看的那一格不可能是雷，它是安全的。</translation>
    </message>
    <message>
        <source>To go on, try a mine in %1 as well.</source>
        <translation>要接着往下推，我们再假设%1是雷。</translation>
    </message>
    <message>
        <source>What if %1 were a mine?</source>
        <translation>假如%1是雷，会怎么样呢？</translation>
    </message>
    <message>
        <source>What if %1 were safe?</source>
        <translation>假如%1是安全的，会怎么样呢？</translation>
    </message>
    <message>
        <source>Then %1 would need every cell that it has left: %2 would be mined.</source>
        <translation>那么%1剩下的格子得全是雷才够数，%2就是雷了。</translation>
    </message>
    <message>
        <source>Then %1 would have all its mines: %2 would be safe.</source>
        <translation>那么%1的雷就够数了，%2就是安全的。</translation>
    </message>
    <message>
        <source>That try failed, so %1 would have to be safe.</source>
        <translation>刚才这个假设行不通，那么%1就只能是安全的。</translation>
    </message>
    <message>
        <source>But then %1 would need more mines than are left.</source>
        <translation>可这样一来，%1需要的雷就比剩余雷数还多了。</translation>
    </message>
    <message>
        <source>But then %1 would leave more mines over than the other cells can hold.</source>
        <translation>可这样一来，扣掉%1用到的雷，剩下的雷在别的格子里就放不下了。</translation>
    </message>
    <message>
        <source>But then %1 would have too many mines.</source>
        <translation>可这样一来，%1的雷就太多了。</translation>
    </message>
    <message>
        <source>But then %1 would have too few cells left for its mines.</source>
        <translation>可这样一来，%1剩下的格子就不够放雷了。</translation>
    </message>
    <message>
        <source>Look at %1. Does it need any more mines?</source>
        <translation>看看%1，它周围还差雷吗？</translation>
    </message>
    <message>
        <source>Look at the marked numbers together. Which cells do they share?</source>
        <translation>把标出的数字放在一起看。哪些格子是它们共有的？</translation>
    </message>
    <message>
        <source>The flag on %1 is wrong. Can you see why?</source>
        <translation>%1上的旗插错了。你能看出为什么吗？</translation>
    </message>
    <message>
        <source>Your best guess is %1: its chance of a mine is %2.</source>
        <translation>最值得猜的是%1，它是雷的概率：%2。</translation>
    </message>
    <message>
        <source>Your best guess seems to be %1: its chance of a mine is about %2.</source>
        <translation>看起来最值得猜的是%1，估计它是雷的概率：%2。</translation>
    </message>
    <message>
        <source>Your best guess is %1, with a risk of %2. Another cell risks only %3, but would help you less.</source>
        <translation>最值得猜的是%1（踩雷概率 %2）。另有一格风险更低（%3），但翻开后帮助没这么大。</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so you have to guess.</source>
        <translation>没有哪一格肯定安全，只能猜了。</translation>
    </message>
    <message>
        <source>No safe cell was found, but this position is too tangled to be sure.</source>
        <translation>没找到安全格，不过这个局面太复杂，也不能断定就没有。</translation>
    </message>
    <message>
        <source>A chord on a wrong flag</source>
        <translation>插错旗后按了双键</translation>
    </message>
    <message>
        <source>The crossed-out flag was on a cell that was sure to be safe, so the chord opened the real mine.</source>
        <translation>打叉的那面旗插在了肯定安全的格子上，所以双键翻开了真正的雷。</translation>
    </message>
    <message>
        <source>The cell that blew up was sure to be a mine, so the flags that the chord trusted could not all be right.</source>
        <translation>炸开的那一格本来就能推出是雷，所以按双键时，周围的旗一定有插错的。</translation>
    </message>
    <message>
        <source>The crossed-out flag was a guess, while the %1 ticked cell was sure to be safe.</source>
        <translation>打叉的那面旗是猜的，其实%1打勾的格子肯定安全。</translation>
    </message>
    <message>
        <source>That was a guess, while the %1 ticked cell was sure to be safe.</source>
        <translation>这一步是猜的，其实%1打勾的格子肯定安全。</translation>
    </message>
    <message>
        <source>No cell was sure to be safe. The crossed-out flag was a guess, and the chord trusted it.</source>
        <translation>当时没有哪一格肯定安全。打叉的那面旗是猜的，双键却把它当真了。</translation>
    </message>
    <message>
        <source>You had to guess, and you chose right: that was the best guess, with a risk of %1.</source>
        <translation>当时只能猜，你没选错：那就是最值得猜的一格，踩雷概率 %1。</translation>
    </message>
    <message>
        <source>You had to guess. That cell&apos;s risk was %1, and the best guess, %2, had %3.</source>
        <translation>当时只能猜。你选的那一格踩雷概率 %1，而最值得猜的是%2，踩雷概率 %3。</translation>
    </message>
    <message>
        <source>The %1 pattern</source>
        <translation>%1 定式</translation>
    </message>
    <message>
        <source>Half of a %1</source>
        <translation>%1 定式的一半</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>为什么是雷</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>为什么安全</translation>
    </message>
    <message>
        <source>ringed %1</source>
        <translation>圆圈里的 %1</translation>
    </message>
    <message>
        <source>boxed %1</source>
        <translation>方框里的 %1</translation>
    </message>
    <message>
        <source>the %1 striped cells</source>
        <translation>%1条纹格子</translation>
    </message>
    <message>
        <source>the %1 yellow cell</source>
        <translation>%1黄色格子</translation>
    </message>
    <message>
        <source>the %1 yellow cells</source>
        <translation>这些%1黄色格子</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>减法定式</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>看两个数字</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>连锁推理</translation>
    </message>
    <message>
        <source>A guess that had to be made</source>
        <translation>不得不猜的一步</translation>
    </message>
    <message>
        <source>%1 seconds on this move</source>
        <translation>这一步用了 %1 秒</translation>
    </message>
    <message>
        <source>A click that did nothing</source>
        <translation>一次无效点击</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>猜雷</translation>
    </message>
    <message>
        <source>Since the last move</source>
        <translation>最后一步之后</translation>
    </message>
    <message>
        <source>You let go of the button outside the board.</source>
        <translation>松开鼠标时，指针已经在盘面外了。</translation>
    </message>
    <message>
        <source>This cell had a flag, so it could not be opened.</source>
        <translation>这一格插着旗，所以翻不开。</translation>
    </message>
    <message>
        <source>A chord works only on a number.</source>
        <translation>双键只对数字有效。</translation>
    </message>
    <message>
        <source>This cell was already open, with nothing left to open around it.</source>
        <translation>这一格已经翻开，周围也没有可翻的格子了。</translation>
    </message>
    <message>
        <source>This cell was already open. A chord would have opened the cells around it.</source>
        <translation>这一格已经翻开了。按双键才能翻开它周围的格子。</translation>
    </message>
    <message>
        <source>This cell was already open, and the flags around it did not match its number.</source>
        <translation>这一格已经翻开，而周围的旗数和它的数字对不上。</translation>
    </message>
    <message>
        <source>You got it right. The way to see it: %1.</source>
        <translation>你点对了。这里的思路是：%1。</translation>
    </message>
    <message>
        <source>This chord hit a mine, because you had flagged %1 by mistake.</source>
        <translation>这次双键踩到了雷，因为你在%1上插错了旗。</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>带圆圈</translation>
    </message>
    <message>
        <source>Boxed</source>
        <translation>带方框</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Striped</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Assumed to be a mine</source>
        <translation>假设是雷</translation>
    </message>
    <message>
        <source>Assumed to be safe</source>
        <translation>假设安全</translation>
    </message>
    <message>
        <source>Certainly a mine</source>
        <translation>肯定是雷</translation>
    </message>
    <message>
        <source>Certainly safe</source>
        <translation>肯定安全</translation>
    </message>
    <message>
        <source>You had to guess, and you chose well: at %1, that cell was at least as safe as the best guess.</source>
        <translation>当时只能猜，你选得不错：那一格踩雷概率 %1，不比最值得猜的那格危险。</translation>
    </message>
    <message>
        <source>With at most %1 in %2, %3 must have at least %4 in %5, even if its other cells are all mines.</source>
        <translation>%2里最多有 %1。就算%3周围其余的格子全是雷，%5里也至少得有 %4。</translation>
    </message>
    <message>
        <source>%1 needs %2 and its other cells can hold only %3, so at least %4 must be in %5.</source>
        <translation>%1还差 %2，但它周围其余的格子最多只放得下 %3，所以%5里至少有 %4。</translation>
    </message>
    <message>
        <source>%1 needs %2 and gets at most %3 from %4, so its last cell is a mine.</source>
        <translation>%1还差 %2，而%4里最多只有 %3，所以它剩下的那一格一定是雷。</translation>
    </message>
    <message>
        <source>Read the other way, %1 and %2 show a second mine for the same reason.</source>
        <translation>再反过来看%1和%2，同样的道理，又能找出一颗雷。</translation>
    </message>
    <message>
        <source>Check the mine count. Are any mines left to find, and where?</source>
        <translation>看看总雷数：还有没找到的雷吗？它们只能在哪里？</translation>
    </message>
    <message>
        <source>the blank cell %1</source>
        <translation>空白格“%1”</translation>
    </message>
</context>
<context>
    <name>MazeActions</name>
    <message>
        <source>C&amp;haracter</source>
        <translation>角色(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>等一步(&amp;W)</translation>
    </message>
    <message>
        <source>Show the &amp;Solution</source>
        <translation>显示答案(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Journey</source>
        <translation>闯关(&amp;J)</translation>
    </message>
    <message>
        <source>Journey &amp;Map…</source>
        <translation>闯关地图(&amp;M)…</translation>
    </message>
    <message>
        <source>Wait a step (Space)</source>
        <translation>等一步（空格键）</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Being &amp;Built</source>
        <translation>生成过程(&amp;B)</translation>
    </message>
    <message>
        <source>Being &amp;Solved</source>
        <translation>求解过程(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Kind of Maze…</source>
        <translation>迷宫类型(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Watch It</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Thin lines</source>
        <translation>细线</translation>
    </message>
    <message>
        <source>Solid blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Show a small map of a large maze</source>
        <translation>大迷宫显示小地图</translation>
    </message>
    <message>
        <source>A key runs to the next junction</source>
        <translation>按一下方向键就走到下个路口</translation>
    </message>
</context>
<context>
    <name>MazeModule</name>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Use the arrows or WASD, and hold a key to keep going. With Shift a key runs to the next junction. Q, E, Z and C go diagonally. Where a key could mean two ways, press one across it to choose.</source>
        <translation>用方向键或 WASD 走，按住不放就一直走。同时按 Shift 会直达下一个路口。Q、E、Z、C 走斜向。一个键有两条路可走时，再按与它垂直的键来选择。</translation>
    </message>
    <message>
        <source>A key opens the door of the same shape and colour. Enemies step when you do, and only send you back a little. Space, or a click on yourself, waits a step.</source>
        <translation>钥匙能打开形状和颜色相同的门。你走一步，敌人才走一步，碰上了也只会退回一小段。按空格键或点自己可以等一步。</translation>
    </message>
    <message>
        <source>With a mouse, drag along the path, or click a place straight ahead. With a finger, draw the way, or swipe to run to the next junction.</source>
        <translation>用鼠标时，沿着路拖动，或点一下直走能到的地方。用手指时，把路画出来，或轻轻一划，直接跑到下一个路口。</translation>
    </message>
    <message>
        <source>Level &gt; Journey brings in one new thing at a time.</source>
        <translation>“难度 &gt; 闯关”会逐关加入新玩法。</translation>
    </message>
    <message>
        <source>Find the way from the traveller to the goal. Level &gt; Kind of Maze has scenes, winding paths, bridges and hidden pictures.</source>
        <translation>帮小主角找到终点。在“难度 &gt; 迷宫类型”里有场景、弯弯路、小桥和隐藏图案。</translation>
    </message>
</context>
<context>
    <name>MazeText</name>
    <message>
        <source>Choose a Picture with a Dark Shape</source>
        <translation>选择一张带深色图形的图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A name or a word</source>
        <translation>名字或词语</translation>
    </message>
    <message>
        <source>My own picture</source>
        <translation>我自己的图片</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>The text for a mask can have at most %1 letters.</source>
        <translation>用作轮廓的文字最多 %1 个字。</translation>
    </message>
    <message>
        <source>No installed font has the letter “%1”. Install one that does.</source>
        <translation>已安装的字体都没有“%1”这个字。请安装包含它的字体。</translation>
    </message>
    <message>
        <source>The mask is empty. Type a name or a word for it.</source>
        <translation>轮廓是空的。请输入名字或词语。</translation>
    </message>
    <message>
        <source>There is no mask “%1”. Give a picture&apos;s file, text:WORDS, or one of: %2.</source>
        <translation>没有“%1”这个轮廓。请给出图片文件、text:文字，或以下之一：%2。</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>大树</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Choose a picture for the mask. The maze takes the shape of its dark part.</source>
        <translation>请为轮廓选一张图片。迷宫取图中深色部分的形状。</translation>
    </message>
    <message>
        <source>A maze of %1 has no room for that many keys, enemies and stars. Choose a larger size or fewer of them.</source>
        <translation>%1 的迷宫放不下这么多钥匙、敌人和星星。请加大尺寸或减少数量。</translation>
    </message>
    <message>
        <source>Eller and recursive division work on square cells only. Choose square cells or another generator.</source>
        <translation>Eller 算法和递归分割只适用于方格。请改用方格或其他算法。</translation>
    </message>
    <message>
        <source>This level has no room for that many keys, enemies and stars. Choose a harder level or fewer of them.</source>
        <translation>这个难度放不下这么多钥匙、敌人和星星。请提高难度或减少数量。</translation>
    </message>
    <message>
        <source>No maze of %1 with these options came out at this level. Choose another size, or leave the level out.</source>
        <translation>按这些选项，%1 的迷宫达不到这个难度。请换个尺寸，或不指定难度。</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Long winding corridors and few choices.</source>
        <translation>通道又长又弯，岔路少。</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal 算法</translation>
    </message>
    <message>
        <source>Many short dead ends and a choice at every turn.</source>
        <translation>短死路很多，处处要选择。</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim 算法</translation>
    </message>
    <message>
        <source>Bushy, with a fairly direct way through.</source>
        <translation>岔路又多又密，正路比较直。</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson 算法</translation>
    </message>
    <message>
        <source>No habits at all: any maze is as likely as any other.</source>
        <translation>完全随机：每种迷宫出现的机会都一样。</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller 算法</translation>
    </message>
    <message>
        <source>Woven row by row. Square cells only.</source>
        <translation>一行一行织成。只适用于方格。</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>搜寻续挖法</translation>
    </message>
    <message>
        <source>Long corridors with long wrong turns.</source>
        <translation>通道长，走错了也要走很远。</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Rooms within rooms, behind long straight walls. Square cells only.</source>
        <translation>长长的直墙，房间套着房间。只适用于方格。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Loops (%)</source>
        <translation>环路（%）</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Journey level</source>
        <translation>闯关关卡</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>loops %1%</source>
        <translation>环路 %1%</translation>
    </message>
    <message>
        <source>stars: %1</source>
        <translation>星星：%1</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>钥匙：%1</translation>
    </message>
    <message>
        <source>enemies: %1</source>
        <translation>敌人：%1</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>no fog</source>
        <translation>无迷雾</translation>
    </message>
    <message>
        <source>The mask is damaged. Choose it again.</source>
        <translation>轮廓已损坏，请重新选择。</translation>
    </message>
    <message>
        <source>The mask is empty. The maze takes the shape of its dark part, and it has none.</source>
        <translation>轮廓是空的。迷宫取图中深色部分的形状，而这张图没有深色部分。</translation>
    </message>
    <message>
        <source>The mask is too fine for a maze of %1. Choose a larger size or a bolder mask.</source>
        <translation>轮廓对 %1 的迷宫来说太细了。请加大尺寸或换个粗一些的轮廓。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>A circle has as many rings as rows. Columns do not count.</source>
        <translation>圆形的圈数等于行数，列数不起作用。</translation>
    </message>
    <message>
        <source>The mask “%1” has not been read.</source>
        <translation>轮廓“%1”尚未读取。</translation>
    </message>
    <message>
        <source>Journey %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>The maze&apos;s “columns” and “rows” must be whole numbers from 2 to %1.</source>
        <translation>迷宫的“columns”和“rows”必须是 2 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>The maze&apos;s “%1” must hold exactly %2 bits in Base64.</source>
        <translation>迷宫的“%1”必须是恰好 %2 位的 Base64 数据。</translation>
    </message>
    <message>
        <source>The maze&apos;s “%1” must be a list of %2 to %3 cells.</source>
        <translation>迷宫的“%1”必须是含 %2 到 %3 个格子的列表。</translation>
    </message>
    <message>
        <source>Entry %1 of the maze&apos;s “%2” is not one of its cells.</source>
        <translation>迷宫“%2”的第 %1 项不是迷宫里的格子。</translation>
    </message>
    <message>
        <source>The maze&apos;s “start” is not one of its cells.</source>
        <translation>迷宫的“start”不是迷宫里的格子。</translation>
    </message>
    <message>
        <source>The maze must have as many “keys” as “doors”.</source>
        <translation>迷宫的“keys”和“doors”数量必须相同。</translation>
    </message>
    <message>
        <source>Cell %1 of the maze holds two things.</source>
        <translation>迷宫的第 %1 格放了两样东西。</translation>
    </message>
    <message>
        <source>The maze&apos;s “enemies” must be a list of at most %1 rounds.</source>
        <translation>迷宫的“enemies”必须是最多 %1 条巡逻路线的列表。</translation>
    </message>
    <message>
        <source>Enemy %1 walks through a wall.</source>
        <translation>第 %1 个敌人穿过了墙。</translation>
    </message>
    <message>
        <source>Enemy %1 walks over the start.</source>
        <translation>第 %1 个敌人经过了起点。</translation>
    </message>
    <message>
        <source>The maze&apos;s “fog” must be true or false.</source>
        <translation>迷宫的“fog”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>%1 (a locked door)</source>
        <translation>%1（锁着的门）</translation>
    </message>
    <message>
        <source>%1 (an enemy)</source>
        <translation>%1（敌人）</translation>
    </message>
    <message>
        <source>%1 (the goal)</source>
        <translation>%1（终点）</translation>
    </message>
    <message>
        <source>%1 (a key)</source>
        <translation>%1（钥匙）</translation>
    </message>
    <message>
        <source>%1 (a star)</source>
        <translation>%1（星星）</translation>
    </message>
    <message>
        <source>%1 (the way back)</source>
        <translation>%1（来路）</translation>
    </message>
    <message>
        <source>You are at the goal.</source>
        <translation>你已到达终点。</translation>
    </message>
    <message>
        <source>Open ways: %1. The goal lies %2.</source>
        <translation>可走的方向：%1。终点在%2方。</translation>
    </message>
    <message>
        <source>Three stars are hidden off the way. Fetch them before the goal.</source>
        <translation>岔路上藏着三颗星星。到终点前把它们拿到手吧。</translation>
    </message>
    <message>
        <source>Hexagons have six ways out. Where Up or Down could mean two of them, press Left or Right next.</source>
        <translation>六边形有六个方向。按上或下有两条路可走时，再按左或右。</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Mazes can have the shape of a picture.</source>
        <translation>迷宫也可以是图画的形状。</translation>
    </message>
    <message>
        <source>A door bars the way. Find the key with the same shape and colour.</source>
        <translation>一扇门挡住了去路。去找形状和颜色都一样的钥匙。</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>This maze is round. Find the way to its middle.</source>
        <translation>这个迷宫是圆的。找路走到正中间。</translation>
    </message>
    <message>
        <source>The snail steps when you do. Step aside to let it pass. To wait a step, press Space or click yourself.</source>
        <translation>你走一步，蜗牛也走一步。躲到一边让它过去。想等一步，就按空格键或点自己。</translation>
    </message>
    <message>
        <source>Triangles have three ways out.</source>
        <translation>三角形有三个方向。</translation>
    </message>
    <message>
        <source>Fog hides what you have not seen yet.</source>
        <translation>还没看到的地方被迷雾遮着。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>There can be more than one way now. Which is the shortest?</source>
        <translation>现在可能不止一条路了。哪条最短？</translation>
    </message>
    <message>
        <source>Rabbit and Carrot</source>
        <translation>兔子和胡萝卜</translation>
    </message>
    <message>
        <source>Rocket and Planet</source>
        <translation>火箭和星球</translation>
    </message>
    <message>
        <source>Bee and Flower</source>
        <translation>蜜蜂和花</translation>
    </message>
    <message>
        <source>Mouse and Cheese</source>
        <translation>老鼠和奶酪</translation>
    </message>
    <message>
        <source>Plain Blue and Red</source>
        <translation>蓝点和红点</translation>
    </message>
    <message>
        <source>First</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>故事场景</translation>
    </message>
    <message>
        <source>A picture with a story, and the maze is part of it.</source>
        <translation>一幅画，一个小故事，迷宫就在画里。</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>弯弯路</translation>
    </message>
    <message>
        <source>Curved paths that fill any outline.</source>
        <translation>弯弯曲曲的小路，什么轮廓都能铺满。</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>小桥</translation>
    </message>
    <message>
        <source>Winding paths that pass over and under each other.</source>
        <translation>弯弯的小路，一会儿过桥，一会儿钻桥洞。</translation>
    </message>
    <message>
        <source>Hidden picture</source>
        <translation>隐藏图案</translation>
    </message>
    <message>
        <source>The way through draws a picture.</source>
        <translation>走对了路，就画出一幅画。</translation>
    </message>
    <message>
        <source>The classic maze, with four ways to go.</source>
        <translation>经典迷宫，上下左右四个方向。</translation>
    </message>
    <message>
        <source>A honeycomb, with six ways to go.</source>
        <translation>像蜂窝一样，有六个方向。</translation>
    </message>
    <message>
        <source>Zigzags and sharp corners.</source>
        <translation>左拐右拐，到处是尖角。</translation>
    </message>
    <message>
        <source>Ring after ring, in to the middle.</source>
        <translation>一圈又一圈，走到正中间。</translation>
    </message>
    <message>
        <source>No outline</source>
        <translation>无轮廓</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>A different one in each game.</source>
        <translation>每局换一个。</translation>
    </message>
    <message>
        <source>The winding maze has no room for that many bridges, keys, enemies and stars. Choose a larger maze or fewer of them.</source>
        <translation>这个弯弯路迷宫放不下这么多小桥、钥匙、敌人和星星。请把迷宫调大，或少放一些。</translation>
    </message>
    <message>
        <source>The picture has no room for winding paths this wide. Choose a larger maze or a bolder outline.</source>
        <translation>这张图里放不下这么宽的弯弯路。请把迷宫调大，或选粗一些的轮廓。</translation>
    </message>
    <message>
        <source>A scene has an outline of its own. Choose a scene or an outline.</source>
        <translation>场景自带轮廓。场景和轮廓请只选一个。</translation>
    </message>
    <message>
        <source>A winding maze has at most %1 columns and rows.</source>
        <translation>弯弯路迷宫的列数和行数最多都是 %1。</translation>
    </message>
    <message>
        <source>A hidden picture needs square cells. Choose those, or leave the picture out.</source>
        <translation>隐藏图案只能用方格迷宫。请选方格，或不用隐藏图案。</translation>
    </message>
    <message>
        <source>A hidden picture needs a maze with only one route. Leave out the loops.</source>
        <translation>隐藏图案迷宫只能有一条路走得通。请去掉环路。</translation>
    </message>
    <message>
        <source>Scenes and bridges need winding paths. Choose that shape, or leave the shape out.</source>
        <translation>场景和小桥只能用在弯弯路上。请把形状选为弯弯路，或不指定形状。</translation>
    </message>
    <message>
        <source>The picture is too fine to hide in this maze. Choose a bolder one.</source>
        <translation>这幅画太细了，藏不进这个迷宫。请选线条粗一些的。</translation>
    </message>
    <message>
        <source>A maze of %1 is too small to hide this picture. It needs about %2.</source>
        <translation>%1 的迷宫太小，藏不下这幅画，大约需要 %2。</translation>
    </message>
    <message>
        <source>Any scene</source>
        <translation>随机场景</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>hidden picture</source>
        <translation>隐藏图案</translation>
    </message>
    <message>
        <source>bridges: %1</source>
        <translation>小桥：%1</translation>
    </message>
    <message>
        <source>A hidden picture needs a whole maze of its own. Leave out the outline or the Journey level.</source>
        <translation>隐藏图案要单独占用整个迷宫。请去掉轮廓或闯关关卡。</translation>
    </message>
    <message>
        <source>A hidden picture has its own generator. Leave the generator out.</source>
        <translation>隐藏图案有专用的算法。请不要指定算法。</translation>
    </message>
    <message>
        <source>Winding paths have a generator of their own. Leave the generator out.</source>
        <translation>弯弯路有专用的算法。请不要指定算法。</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>大苹果</translation>
    </message>
    <message>
        <source>Munch through the apple to the leaf.</source>
        <translation>啊呜啊呜，啃过苹果去找叶子。</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>Fly through the balloon to the nest.</source>
        <translation>穿过热气球，飞回鸟窝。</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <translation>竹林</translation>
    </message>
    <message>
        <source>Help the panda find the basket of bamboo.</source>
        <translation>帮熊猫找到那筐竹子。</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>沙滩</translation>
    </message>
    <message>
        <source>Help the crab find the sandcastle.</source>
        <translation>帮小螃蟹找到沙堡。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>地洞</translation>
    </message>
    <message>
        <source>Help the sleepy mole find its bed.</source>
        <translation>小鼹鼠困了，帮它找到小床。</translation>
    </message>
    <message>
        <source>Birthday Cake</source>
        <translation>生日蛋糕</translation>
    </message>
    <message>
        <source>Help the ant climb the cake to the cherry.</source>
        <translation>帮小蚂蚁爬上蛋糕，找到樱桃。</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Lead the knight through the castle to the crown.</source>
        <translation>带小骑士穿过城堡，找到王冠。</translation>
    </message>
    <message>
        <source>Big Cat</source>
        <translation>大猫咪</translation>
    </message>
    <message>
        <source>Help the kitten find the ball of wool.</source>
        <translation>帮小猫找到毛线球。</translation>
    </message>
    <message>
        <source>Big Cheese</source>
        <translation>大奶酪</translation>
    </message>
    <message>
        <source>Nibble through the cheese to the mouse hole.</source>
        <translation>帮小老鼠啃过奶酪，钻回洞里。</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Lead the thirsty camel to the oasis.</source>
        <translation>骆驼口渴了，带它找到绿洲。</translation>
    </message>
    <message>
        <source>Help the little dinosaur find the egg.</source>
        <translation>帮小恐龙找到恐龙蛋。</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Climb over the elephant to the bananas.</source>
        <translation>爬过大象，去拿香蕉。</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>农场</translation>
    </message>
    <message>
        <source>Drive the tractor home to the barn.</source>
        <translation>把拖拉机开回谷仓。</translation>
    </message>
    <message>
        <source>Autumn Wood</source>
        <translation>秋天的树林</translation>
    </message>
    <message>
        <source>Help the hedgehog find the big red toadstool.</source>
        <translation>帮小刺猬找到大红蘑菇。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Hop through the garden to the carrot.</source>
        <translation>蹦蹦跳跳，穿过花园去找胡萝卜。</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Buzz through the hive to the honey.</source>
        <translation>嗡嗡嗡，飞过蜂巢去找蜂蜜。</translation>
    </message>
    <message>
        <source>Treasure Island</source>
        <translation>金银岛</translation>
    </message>
    <message>
        <source>Help the pirate find the treasure.</source>
        <translation>帮小海盗找到宝藏。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Help the firefly past the owl to the lantern.</source>
        <translation>帮萤火虫飞过猫头鹰，找到灯笼。</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>Help the duckling swim to its mother.</source>
        <translation>帮小鸭子游到妈妈身边。</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>铁路</translation>
    </message>
    <message>
        <source>Drive the train to the station.</source>
        <translation>把小火车开进车站。</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Take the plug through the robot to the battery.</source>
        <translation>带着插头穿过机器人，接上电池。</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Help the penguin slide home to the igloo.</source>
        <translation>帮小企鹅滑回冰屋。</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Help the robin through the snowman to the present.</source>
        <translation>帮小鸟走出雪人迷宫，找到礼物。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>太空</translation>
    </message>
    <message>
        <source>Fly the rocket to the planet with the ring.</source>
        <translation>开着火箭，飞到带光环的星球。</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>小镇</translation>
    </message>
    <message>
        <source>Drive the car through the town and home.</source>
        <translation>开着小汽车，穿过小镇回家。</translation>
    </message>
    <message>
        <source>Oak Tree</source>
        <translation>大橡树</translation>
    </message>
    <message>
        <source>Help the squirrel climb up to the acorn.</source>
        <translation>帮小松鼠爬上树，摘到橡果。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Help the ladybird over the turtle to the strawberry.</source>
        <translation>帮小瓢虫爬过龟背，找到草莓。</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Swim through the whale to the shell.</source>
        <translation>游过大鲸鱼的肚子，去找贝壳。</translation>
    </message>
    <message>
        <source>This program has no drawings of scenes.</source>
        <translation>这个程序没有附带场景图画。</translation>
    </message>
    <message>
        <source>The maze&apos;s “shape” must be square, hex, triangle, circle or winding.</source>
        <translation>迷宫的“shape”必须是 square、hex、triangle、circle 或 winding。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 of the maze are linked twice.</source>
        <translation>迷宫的第 %1 格和第 %2 格连接了两次。</translation>
    </message>
    <message>
        <source>Cell %1 of the maze must have from 1 to %2 links.</source>
        <translation>迷宫的第 %1 格必须有 1 到 %2 条连线。</translation>
    </message>
    <message>
        <source>The maze&apos;s “figures” must be two corners each of two boxes in its picture.</source>
        <translation>迷宫的“figures”必须是图内的两个方框，各用两个角表示。</translation>
    </message>
    <message>
        <source>The maze&apos;s “silhouette” must be lists of points in its picture.</source>
        <translation>迷宫的“silhouette”必须是若干列表，各由图内的点组成。</translation>
    </message>
    <message>
        <source>The maze&apos;s “scene” must be a name.</source>
        <translation>迷宫的“scene”必须是一个名称。</translation>
    </message>
    <message>
        <source>The maze&apos;s “extent” must be a width and a height from 1 to %1.</source>
        <translation>迷宫的“extent”必须是宽和高，均为 1 到 %1。</translation>
    </message>
    <message>
        <source>The maze&apos;s “places” must be a list of 2 to %1 points in its picture.</source>
        <translation>迷宫的“places”必须是图内 2 到 %1 个点的列表。</translation>
    </message>
    <message>
        <source>The maze&apos;s “links” must be pairs of its cells, at least 1 apart.</source>
        <translation>迷宫的“links”必须是成对的格子，每对至少相距 1。</translation>
    </message>
    <message>
        <source>The maze&apos;s “bridges” must be at most %1 pairs of links that cross.</source>
        <translation>迷宫的“bridges”必须是相互交叉的连线，最多 %1 对。</translation>
    </message>
    <message>
        <source>The colour shows how far you can get from the start.</source>
        <translation>涂色的地方就是从起点能走到的范围。</translation>
    </message>
    <message>
        <source>A door is in the way, and its key cannot be reached.</source>
        <translation>有扇门挡住了路，可是拿不到它的钥匙。</translation>
    </message>
    <message>
        <source>An enemy cannot be passed.</source>
        <translation>有个敌人躲不过去。</translation>
    </message>
    <message>
        <source>No way through yet</source>
        <translation>现在还走不通</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>There is a way through</source>
        <translation>走得通</translation>
    </message>
    <message>
        <source>It is mostly open floor, so it is very easy.</source>
        <translation>几乎都是空地，所以非常简单。</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>岔路口</translation>
    </message>
    <message>
        <source>It has no wrong turns, so it is very easy.</source>
        <translation>没有岔路，所以非常简单。</translation>
    </message>
    <message>
        <source>It is about as hard as the level “%1”.</source>
        <translation>难度和“%1”差不多。</translation>
    </message>
    <message>
        <source>Not every star can be fetched.</source>
        <translation>有的星星拿不到。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Draw along the lines, or tap one.</source>
        <translation>沿着格线画，或者点一下格线。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路</translation>
    </message>
    <message>
        <source>Draw a way from the start to the goal, and let us finish the maze.</source>
        <translation>从起点画一条路到终点，再点“帮我画完”。</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Rub over whatever should go.</source>
        <translation>不想要什么，就擦掉什么。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a maze</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Tap where the way begins.</source>
        <translation>点一下，把起点放在那里。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Tap where the way ends.</source>
        <translation>点一下，把终点放在那里。</translation>
    </message>
    <message>
        <source>Tap to hide a star, or drag one. There can be three.</source>
        <translation>点一下藏一颗星星，也可以拖动。最多三颗。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Tap to hide a key, or drag one. Each brings its door.</source>
        <translation>点一下藏一把钥匙，也可以拖动。每把钥匙配一扇门。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Tap where the newest key’s door goes, or drag any door.</source>
        <translation>点一下，把最新的那扇门放过去；每扇门都能拖动。</translation>
    </message>
    <message>
        <source>Draw on from any path, or join two. The start and the goal stay where they are.</source>
        <translation>从已有的路接着画，或者把两条路连起来。起点和终点不能移动。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Draw on squares</source>
        <translation>改用方格画</translation>
    </message>
    <message>
        <source>Finish it for me</source>
        <translation>帮我画完</translation>
    </message>
    <message>
        <source>Open ways: %1</source>
        <translation>可走的方向：%1 个</translation>
    </message>
    <message>
        <source>Home Garden</source>
        <translation>小花园</translation>
    </message>
    <message>
        <source>Windmill Farm</source>
        <translation>风车农场</translation>
    </message>
    <message>
        <source>Pirate Islands</source>
        <translation>海盗群岛</translation>
    </message>
    <message>
        <source>Fox Wood</source>
        <translation>狐狸森林</translation>
    </message>
    <message>
        <source>Golden Desert</source>
        <translation>金色沙漠</translation>
    </message>
    <message>
        <source>Bamboo Valley</source>
        <translation>竹林山谷</translation>
    </message>
    <message>
        <source>Snowy Peaks</source>
        <translation>大雪山</translation>
    </message>
    <message>
        <source>Outer Space</source>
        <translation>太空</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>These paths bend. Click ahead to walk to the next fork.</source>
        <translation>小路弯弯曲曲。点一下前面的路，就能走到下一个路口。</translation>
    </message>
    <message>
        <source>At a bridge, one path goes over and the other goes under.</source>
        <translation>遇到小桥，一条路从桥上过，一条路从桥下过。</translation>
    </message>
    <message>
        <source>for a child</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>MinesActions</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>概率(&amp;O)</translation>
    </message>
    <message>
        <source>Show the &amp;Mines</source>
        <translation>显示所有雷(&amp;M)</translation>
    </message>
    <message>
        <source>Left Click &amp;Flags</source>
        <translation>左键插旗(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Show the mines</source>
        <translation>显示所有雷</translation>
    </message>
    <message>
        <source>Click a number to open the cells around it</source>
        <translation>点数字翻开周围格子</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>使用问号</translation>
    </message>
    <message>
        <source>Always show the mines after a loss</source>
        <translation>踩雷后总是显示所有雷</translation>
    </message>
</context>
<context>
    <name>MinesModule</name>
    <message>
        <source>Mines</source>
        <translation>扫雷</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine. A number says how many mines touch its cell.</source>
        <translation>翻开所有不是雷的格子。数字表示它周围有几颗雷。</translation>
    </message>
    <message>
        <source>Left click opens a cell, and right click flags it. On a touchpad, use the Dig and Flag switch; on a touch screen, press and hold to flag.</source>
        <translation>左键翻开，右键插旗。用触摸板时，可以用“翻开／插旗”开关；用触摸屏时，长按插旗。</translation>
    </message>
    <message>
        <source>When a number has all its flags, chord on it to open its other neighbours: click it with both buttons, the middle button or the left.</source>
        <translation>一个数字的旗插齐后，在它上面按双键就能翻开其余相邻的格子：左右键一起点、用中键或用左键都行。</translation>
    </message>
    <message>
        <source>By keyboard: the arrows or WASD move the cursor, Space opens or chords, and F flags.</source>
        <translation>用键盘：方向键或 WASD 移动光标，空格键翻开或双键，F 插旗。</translation>
    </message>
    <message>
        <source>Stuck? Press Hint for where to look, and again for each step to a safe cell. The Level menu has lessons and practice boards.</source>
        <translation>卡住了？按“提示”看看该从哪里入手，接着按，就一步步带你找到安全格。“难度”菜单里还有课程和练习盘面。</translation>
    </message>
</context>
<context>
    <name>MinesText</name>
    <message>
        <source>The layout&apos;s rows differ in length: row 1 has %1 cells, and row %2 has %3.</source>
        <translation>布局各行长度不同：第 1 行有 %1 格，第 %2 行有 %3 格。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the layout is “%3”. Write * for a mine and . for a safe cell.</source>
        <translation>布局第 %1 行第 %2 列是“%3”。雷请写 *，安全格请写 .。</translation>
    </message>
    <message>
        <source>A lesson&apos;s “position” and “numbers” must be those of its layout, partly played.</source>
        <translation>课程的“position”和“numbers”必须是其布局下到一半时的样子。</translation>
    </message>
    <message>
        <source>The “position” is not that of its “layout”, partly played.</source>
        <translation>“position”不是其“layout”下到一半时的样子。</translation>
    </message>
    <message>
        <source>This deal needs a “start” that opens an area.</source>
        <translation>这种布雷需要一个能点开空地的“start”。</translation>
    </message>
    <message>
        <source>The board&apos;s “deal” says no-guess, but it cannot be finished without guessing.</source>
        <translation>盘面的“deal”写着 no-guess，但不猜就无法完成。</translation>
    </message>
    <message>
        <source>A Minesweeper board needs a “layout”: a list of rows of * and . characters.</source>
        <translation>扫雷盘面需要“layout”：由 * 和 . 组成的各行的列表。</translation>
    </message>
    <message>
        <source>The “start” must be [x, y] of a safe cell on the board, counted from 0.</source>
        <translation>“start”必须是盘面上某个安全格的 [x, y]，从 0 数起。</translation>
    </message>
    <message>
        <source>There are too many mines to leave the first cell safe.</source>
        <translation>雷太多，无法保证第一格安全。</translation>
    </message>
    <message>
        <source>There are too many mines for the first click to open an area. Try fewer mines, or the Classic deal.</source>
        <translation>雷太多，第一下点不开一片空地。请减少雷数，或改用经典布雷。</translation>
    </message>
    <message>
        <source>No board of this size that needs just this technique was found. Try another technique, or another number of mines.</source>
        <translation>没找到这个尺寸下恰好需要这种技巧的盘面。请换一种技巧或雷数。</translation>
    </message>
    <message>
        <source>Any technique</source>
        <translation>不限技巧</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>雷数</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>布雷</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>No lesson</source>
        <translation>不选课程</translation>
    </message>
    <message>
        <source>The start cell, as X,Y</source>
        <translation>起始格，写作 X,Y</translation>
    </message>
    <message>
        <source>A board of %1 holds at most %2 mines, because the first click needs a safe cell.</source>
        <translation>%1 的盘面最多放 %2 颗雷，因为第一下需要一个安全格。</translation>
    </message>
    <message>
        <source>The start must be X,Y on the board, from 0,0 to %1,%2.</source>
        <translation>起始格必须是盘面上的 X,Y，范围从 0,0 到 %1,%2。</translation>
    </message>
    <message>
        <source>Practising a technique needs the no-guess deal.</source>
        <translation>练习技巧需要无猜布雷。</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>Reasoning can finish this board.</source>
        <translation>只靠推理就能完成这一局。</translation>
    </message>
    <message>
        <source>The first click opens an area. You may have to guess.</source>
        <translation>第一下会点开一片空地。可能需要猜。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Only the first click is safe. You may have to guess.</source>
        <translation>只保证第一下安全。可能需要猜。</translation>
    </message>
    <message>
        <source>Single numbers</source>
        <translation>单个数字</translation>
    </message>
    <message>
        <source>One number at a time finishes this board.</source>
        <translation>每次看一个数字就能完成这一局。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>两个数字</translation>
    </message>
    <message>
        <source>The hardest step needs two numbers together.</source>
        <translation>最难的一步要同时看两个数字。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>连锁推理</translation>
    </message>
    <message>
        <source>The hardest step needs three numbers or more.</source>
        <translation>最难的一步要看三个或更多数字。</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>The hardest step needs the count of mines left.</source>
        <translation>最难的一步要用到剩余雷数。</translation>
    </message>
    <message>
        <source>This is too dense to leave room for an opening, so it needs the Classic deal.</source>
        <translation>雷太密，留不出空地，只能用经典布雷。</translation>
    </message>
    <message>
        <source>This may be too dense to deal without guessing. Up to %1 mines are fine.</source>
        <translation>雷可能太密，布不出无猜盘面。不超过 %1 颗就没问题。</translation>
    </message>
    <message>
        <source>On a board two cells across, an odd number of mines always needs a guess.</source>
        <translation>盘面只有两格宽时，雷数为奇数就一定要猜。</translation>
    </message>
    <message>
        <source>Fewer mines (%1)</source>
        <translation>减少雷数（%1）</translation>
    </message>
    <message>
        <source>Classic deal</source>
        <translation>经典布雷</translation>
    </message>
    <message>
        <source>No pencil puzzle of %1 with this many mines (%2) came out at this level. About one mine in five cells works best, on a board of 5×5 or more.</source>
        <translation>%1、%2 颗雷的纸笔题达不到这个难度。盘面不小于 5×5、大约每五格一颗雷时最合适。</translation>
    </message>
    <message>
        <source>There is nothing to solve: give a “position” and its “mines”, or a “layout”.</source>
        <translation>没有可求解的内容：请提供“position”和“mines”，或者“layout”。</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>扫雷</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>Minesweeper level</comment>
        <translation>高级</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency %</source>
        <translation>效率 %</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左键</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右键</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>双键</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>盲扫</translation>
    </message>
    <message>
        <source>Custom %1/%2</source>
        <translation>自定义 %1/%2</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>数一数</translation>
    </message>
    <message>
        <source>Flags and chords</source>
        <translation>插旗和双键</translation>
    </message>
    <message>
        <source>A right click flags a mine. When a number has all its flags, a chord opens its other neighbours at once: click the number with the middle button or with both, or press Space.</source>
        <translation>右键可以给雷插旗。一个数字的旗插齐后，双键能一次翻开其余相邻的格子：用中键或左右键一起点这个数字，或者按空格键。</translation>
    </message>
    <message>
        <source>Flag the mine beside the ringed number, chord on the number, and clear the board.</source>
        <translation>给圈出的数字旁边的雷插旗，在数字上按双键，然后扫完这一局。</translation>
    </message>
    <message>
        <source>1-1</source>
        <translation>1-1</translation>
    </message>
    <message>
        <source>When one 1 has its mine in two cells, and the 1 beside it touches both, that is its mine too. The second 1&apos;s other neighbours are safe.</source>
        <translation>如果一个 1 的雷在两格之中，而旁边的 1 也挨着这两格，那颗雷也就是它的雷。第二个 1 其余相邻的格子都安全。</translation>
    </message>
    <message>
        <source>Start at the ringed numbers, and clear the board.</source>
        <translation>从圈出的数字入手，扫完这一局。</translation>
    </message>
    <message>
        <source>1-2</source>
        <translation>1-2</translation>
    </message>
    <message>
        <source>1-2-1</source>
        <translation>1-2-1</translation>
    </message>
    <message>
        <source>This is the 1-2 pattern from both sides. The mines face the two 1s, and the cell that faces the 2 is safe.</source>
        <translation>这是从两边各用一次 1-2 定式。雷正对着两个 1，正对 2 的格子安全。</translation>
    </message>
    <message>
        <source>1-2-2-1</source>
        <translation>1-2-2-1</translation>
    </message>
    <message>
        <source>This is the 1-2 pattern from both ends. The mines face the two 2s, and the cells that face the 1s are safe.</source>
        <translation>这是从两头各用一次 1-2 定式。雷正对着两个 2，正对 1 的格子安全。</translation>
    </message>
    <message>
        <source>Reducing a pattern</source>
        <translation>减法定式</translation>
    </message>
    <message>
        <source>Take from each number the mines already found around it. A 3 with two flags acts as a 1, and the patterns that you know appear again.</source>
        <translation>把每个数字减去周围已找到的雷。插了两面旗的 3 就相当于 1，熟悉的定式就又出现了。</translation>
    </message>
    <message>
        <source>Reduce the ringed numbers to 1-1 or 1-2, and clear the board.</source>
        <translation>把圈出的数字化简成 1-1 或 1-2，扫完这一局。</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>Near the end, the counter is one more clue. If the numbers need all the mines that are left, every other cell is safe.</source>
        <translation>快结束时，剩余雷数也是线索。如果这些数字用掉了剩下所有的雷，其余格子就都安全。</translation>
    </message>
    <message>
        <source>Compare the mines left with the ringed numbers, and clear the board.</source>
        <translation>比较剩余雷数和圈出的数字，扫完这一局。</translation>
    </message>
    <message>
        <source>The position has no cells.</source>
        <translation>局面里没有格子。</translation>
    </message>
    <message>
        <source>Row %1 of the position is not as long as the first.</source>
        <translation>局面第 %1 行的长度与第一行不同。</translation>
    </message>
    <message>
        <source>The cell at [%1, %2] is not a digit from 0 to 8, H or F.</source>
        <translation>[%1, %2] 处的格子不是 0 到 8 的数字，也不是 H 或 F。</translation>
    </message>
    <message>
        <source>A “position” must be a list of rows of the characters 0 to 8, H and F.</source>
        <translation>“position”必须是由 0 到 8、H 和 F 组成的各行的列表。</translation>
    </message>
    <message>
        <source>A position needs “mines”: how many the whole board holds, from 0 to %1.</source>
        <translation>局面需要“mines”：整个盘面的雷数，从 0 到 %1。</translation>
    </message>
    <message>
        <source>The position is so tangled that no layout was found to put it on a board. The command “puzzlebox solve” can still estimate its odds.</source>
        <translation>局面太复杂，没找到能摆上盘面的布局。命令“puzzlebox solve”仍可估计它的概率。</translation>
    </message>
    <message>
        <source>The position is impossible: its numbers do not fit a mine count of %1.</source>
        <translation>这个局面不可能出现：其中的数字与总雷数 %1 不符。</translation>
    </message>
    <message>
        <source>the %1 at [%2, %3]</source>
        <translation>[%2, %3] 处的“%1”</translation>
    </message>
    <message>
        <source>The position is impossible, because these numbers conflict: %1.</source>
        <translation>这个局面不可能出现，因为这些数字互相矛盾：%1。</translation>
    </message>
    <message>
        <source>The position is impossible: %1 does not fit the cells and numbers near it.</source>
        <translation>这个局面不可能出现：%1与附近的格子和数字矛盾。</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Clicks: %1 left, %2 right, %3 chord · Flagless</source>
        <translation>点击：左键 %1，右键 %2，双键 %3 · 盲扫</translation>
    </message>
    <message>
        <source>Clicks: %1 left, %2 right, %3 chord · With flags</source>
        <translation>点击：左键 %1，右键 %2，双键 %3 · 标雷</translation>
    </message>
    <message>
        <source>Flagged, %1% a mine</source>
        <translation>已插旗，%1% 是雷</translation>
    </message>
    <message>
        <source>Covered, %1% a mine</source>
        <translation>未翻开，%1% 是雷</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>Covered, the safe start</source>
        <translation>未翻开，安全的起始格</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已插旗</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Exploded mine</source>
        <translation>爆炸的地雷</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>Estimated odds</source>
        <translation>估计概率</translation>
    </message>
    <message>
        <source>This position is too tangled to count, so the odds are estimates. 0 and 100 are still certain.</source>
        <translation>局面太复杂，算不完，所以概率是估计值。0 和 100 仍然是确定的。</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>精确概率</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>The file does not say where the mines are. If you play on, it is with one layout that fits.</source>
        <translation>雷的位置未知。如果接着玩，用的是一种符合条件的布局。</translation>
    </message>
    <message>
        <source>Each covered cell shows its chance of a mine, in percent.</source>
        <translation>每个未翻开的格子都显示它是雷的百分比。</translation>
    </message>
    <message>
        <source>This board has no marked start. You may have to guess.</source>
        <translation>这个盘面没有标出起始格。可能需要猜。</translation>
    </message>
    <message>
        <source>Start on the marked cell.</source>
        <translation>从标出的格子开始。</translation>
    </message>
    <message>
        <source>Start anywhere.</source>
        <translation>从哪里开始都行。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>翻开</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>A left click will</source>
        <translation>点击时</translation>
    </message>
    <message>
        <source>That was lucky: another cell was a safer guess.</source>
        <translation>这次是运气好：猜另一格会更安全。</translation>
    </message>
    <message>
        <source>That took some luck: you opened a cell before it was sure to be safe.</source>
        <translation>这次有点靠运气：有一格还没确定安全，你就翻开了。</translation>
    </message>
    <message>
        <source>You found another way. To pass, begin with the ringed numbers.</source>
        <translation>你找到了别的解法。要通过这一课，请从圈出的数字入手。</translation>
    </message>
    <message>
        <source>Now try one on your own, with no help and no second try.</source>
        <translation>现在自己来一局吧：不用提示，一次做对。</translation>
    </message>
    <message>
        <source>To pass, flag a mine and then chord on a number beside it.</source>
        <translation>要通过这一课，先给雷插上旗，再在旁边的数字上按双键。</translation>
    </message>
    <message>
        <source>A board two cells across never needs this technique. Try a wider one.</source>
        <translation>只有两格宽的盘面用不到这个技巧。请换宽一点的。</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>初级 8×8</translation>
    </message>
    <message>
        <source>When no two numbers are enough, pass a thought along. One number has at least, or at most, so many mines in the cells that it shares. That tells the next number something about its other cells.</source>
        <translation>只看两个数字推不出来时，就一个接一个往下推。先看一个数字，算出它和下一个数字共有的格子里至少或最多有几颗雷，再用这个结论去推下一个数字的其他格子。</translation>
    </message>
    <message>
        <source>Work from one ringed number to the next, and clear the board.</source>
        <translation>顺着圈出的数字一个个推下去，扫完这一局。</translation>
    </message>
    <message>
        <source>Choosing a guess</source>
        <translation>猜雷的技巧</translation>
    </message>
    <message>
        <source>When no cell is sure, take the smallest risk. Try the ways in which the mines that are left could fit the numbers, and pick a cell that is a mine in the fewest of them.</source>
        <translation>没有哪一格肯定安全时，就挑风险最小的。把剩下的雷所有符合数字的摆法都试一遍，哪一格是雷的次数最少，就选哪一格。</translation>
    </message>
    <message>
        <source>Open the cell least likely to be a mine, then clear the board.</source>
        <translation>翻开最不可能是雷的那一格，再扫完这一局。</translation>
    </message>
    <message>
        <source>Open a cell that is sure to be safe.</source>
        <translation>翻开一个肯定安全的格子。</translation>
    </message>
    <message>
        <source>This drill has no position.</source>
        <translation>这道错题没有局面。</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>猜雷</translation>
    </message>
    <message>
        <source>“%1” costs you most: it lost you %2 of your last %3 games.</source>
        <translation>“%1”最拖后腿：最近 %3 局里，有 %2 局输在这上面。</translation>
    </message>
    <message>
        <source>“%1” costs you most: you take %2 s over it, and %3 s over a plain move.</source>
        <translation>“%1”最拖后腿：每次要用 %2 秒，而普通的一步只用 %3 秒。</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>需要猜</translation>
    </message>
    <message>
        <source>Mines wall some cells in. The safest guess has a risk of %1.</source>
        <translation>有些格子被雷围住了。最稳的猜法也有 %1 的风险。</translation>
    </message>
    <message>
        <source>Reasoning stops at the yellow cells. The safest guess has a risk of %1.</source>
        <translation>推到黄色的格子就推不下去了。最稳的猜法也有 %1 的风险。</translation>
    </message>
    <message>
        <source>Tap or drag to lay mines, and again to lift them.</source>
        <translation>点按或拖动来布雷，再点一次可移除。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the first cell</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Tap the safe cell that the game begins with.</source>
        <translation>点一个安全的格子，游戏从那里开始。</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆局面</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Not a board yet</source>
        <translation>还不成一局</translation>
    </message>
    <message>
        <source>It needs at least one mine and one safe cell.</source>
        <translation>至少要有一颗雷和一个安全的格子。</translation>
    </message>
    <message>
        <source>Without a start, the first click may hit a mine.</source>
        <translation>没有起点，第一下就可能踩雷。</translation>
    </message>
    <message>
        <source>No guessing needed</source>
        <translation>不用猜</translation>
    </message>
    <message>
        <source>The mine count does not fit</source>
        <translation>雷数对不上</translation>
    </message>
    <message numerus="yes">
        <source>No way to lay %n mines gives these numbers.</source>
        <translation>
            <numerusform>%n 颗雷怎么摆都得不到这些数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers conflict</source>
        <translation>数字有矛盾</translation>
    </message>
    <message>
        <source>The crossed numbers cannot all be right.</source>
        <translation>打叉的数字有矛盾。</translation>
    </message>
    <message>
        <source>There is a safe move</source>
        <translation>有安全的格子可开</translation>
    </message>
    <message>
        <source>Only a guess is left</source>
        <translation>只能猜了</translation>
    </message>
    <message>
        <source>No safe move was found</source>
        <translation>没找到安全的格子</translation>
    </message>
    <message>
        <source>Tap or drag over cells, or type with 0 to 8, H and F.</source>
        <translation>在格子上点按或拖动，也可以直接输入 0 到 8、H 和 F。</translation>
    </message>
    <message>
        <source>Lay mines</source>
        <translation>布雷</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全格</translation>
    </message>
    <message>
        <source>Sure mines</source>
        <translation>确定的雷</translation>
    </message>
    <message>
        <source>This board cannot be played</source>
        <translation>这个盘面没法玩</translation>
    </message>
    <message>
        <source>A “hider” needs a “position” to start from, and no lesson.</source>
        <translation>有“hider”时必须给出开局的“position”，而且不能是课程。</translation>
    </message>
    <message>
        <source>This board has too few hiding places. Make it larger, or hide more friends.</source>
        <translation>这个盘面能藏的地方太少。请把盘面调大，或多藏几个小伙伴。</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>小兔子</translation>
    </message>
    <message>
        <source>Ducklings</source>
        <translation>小鸭子</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Crabs</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Hedgehogs</source>
        <translation>刺猬</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Kittens</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Nobody: mines</source>
        <translation>不玩，用地雷</translation>
    </message>
    <message>
        <source>Hide-and-seek</source>
        <translation>捉迷藏</translation>
    </message>
    <message>
        <source>Hide-and-seek %1/%2</source>
        <translation>捉迷藏 %1/%2</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>小伙伴</translation>
    </message>
    <message>
        <source>On a board two cells across, an odd number of mines always needs a guess. Try an even number, or the Safe opening deal.</source>
        <translation>盘面只有两格宽时，雷数为奇数就一定要猜。请改成偶数，或改用“首击开空”。</translation>
    </message>
    <message>
        <source>No board this dense that needs no guessing was found. Try fewer mines, or the Safe opening deal.</source>
        <translation>没找到这么密又无需猜测的盘面。请减少雷数，或改用“首击开空”。</translation>
    </message>
    <message>
        <source>Safe opening</source>
        <translation>首击开空</translation>
    </message>
    <message>
        <source>Safe opening deal</source>
        <translation>首击开空</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight cells around it, corners too. If only that many of them are covered, they are all mines. Once its mines are found, the others are safe.</source>
        <translation>数字表示它周围八格（包括斜角）里有几颗雷。如果其中没翻开的格子正好这么多，它们就全是雷。雷找齐以后，其余的格子就都安全。</translation>
    </message>
    <message>
        <source>Flag the mine beside the ringed number with a right click. Then click every safe cell to open it.</source>
        <translation>用右键给圈出的数字旁边的雷插旗，再点开所有安全格。</translation>
    </message>
    <message>
        <source>A 1 and a 2 that face a row of covered cells share two of them, which can hold only one mine. So the cell past the 2 is a mine, and the cell past the 1 is safe.</source>
        <translation>1 和 2 并排面对一排没翻开的格子时，它们共用其中两格，这两格最多只有一颗雷。所以 2 外侧的格子是雷，1 外侧的格子安全。</translation>
    </message>
</context>
<context>
    <name>SlideActions</name>
    <message>
        <source>Chec&amp;k</source>
        <translation>检查(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Teach Me</source>
        <translation>教教我(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Solve It for Me</source>
        <translation>帮我拼好(&amp;S)</translation>
    </message>
    <message>
        <source>Plain &amp;Numbers</source>
        <translation>只用数字(&amp;N)</translation>
    </message>
    <message>
        <source>Choose a &amp;Picture…</source>
        <translation>选择图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;My Solution</source>
        <translation>我的解法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Best Solution</source>
        <translation>最优解法(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Scramble</source>
        <translation>题目(&amp;S)</translation>
    </message>
    <message>
        <source>Copy My Solution</source>
        <translation>复制我的解法</translation>
    </message>
    <message>
        <source>N&amp;umbers on Tiles</source>
        <translation>方块上显示数字(&amp;U)</translation>
    </message>
    <message>
        <source>Scramble &amp;as Moves</source>
        <translation>打乱步骤(&amp;A)</translation>
    </message>
    <message>
        <source>Copy Scramble</source>
        <translation>复制题目</translation>
    </message>
    <message>
        <source>By row</source>
        <translation>逐行还原</translation>
    </message>
    <message>
        <source>By fringe</source>
        <translation>逐层还原</translation>
    </message>
    <message>
        <source>Tile colours</source>
        <translation>方块配色</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Method to teach</source>
        <translation>教学解法</translation>
    </message>
    <message>
        <source>Keys move the gap</source>
        <translation>方向键移动空位</translation>
    </message>
    <message>
        <source>The gap follows the pointer, once it has touched it</source>
        <translation>鼠标碰到空位后，空位跟着鼠标走</translation>
    </message>
</context>
<context>
    <name>SlideChildPart</name>
    <message>
        <source>Photo %1</source>
        <translation>照片 %1</translation>
    </message>
</context>
<context>
    <name>SlideModule</name>
    <message>
        <source>Slide</source>
        <translation>拼图</translation>
    </message>
    <message>
        <source>Slide the tiles until the picture is whole, with the gap at the bottom right.</source>
        <translation>滑动方块，直到图片完整、空位在右下角。</translation>
    </message>
    <message>
        <source>Click any tile in the gap&apos;s row or column to slide the run, or drag it. The arrows or WASD slide a tile that way.</source>
        <translation>点击与空位同行或同列的任意方块，就能滑动一整排，也可以拖动。方向键或 WASD 让方块朝那个方向滑。</translation>
    </message>
    <message>
        <source>Check counts the tiles that are home and marks the others.</source>
        <translation>“检查”会数出已归位的方块，并标出其余的。</translation>
    </message>
    <message>
        <source>Hint shows the next step; press it again to make that step. Teach Me explains a method that works on any board.</source>
        <translation>“提示”显示下一步，再按一次就走这一步。“教教我”讲解一种适用于任何盘面的方法。</translation>
    </message>
    <message>
        <source>To play with a photo of your own, drop it on the window or paste it.</source>
        <translation>想用自己的照片玩，把它拖进窗口或粘贴进来。</translation>
    </message>
    <message>
        <source>Space deals the next scramble. Paste a scramble, or a solution such as R2D3LU to watch it.</source>
        <translation>按空格键换下一个打乱。也可以粘贴打乱，或粘贴 R2D3LU 这样的解法来看演示。</translation>
    </message>
</context>
<context>
    <name>SlideText</name>
    <message>
        <source>The picture did not arrive. Save it as a file, and open that.</source>
        <translation>没有收到图片。请先存成文件，再打开它。</translation>
    </message>
    <message>
        <source>The last two rows go in by columns, two tiles at a time. First park %1 at the bottom, where %2 belongs.</source>
        <translation>最后两行要一列一列地拼，每次两块。先把 %1 停在下面，也就是 %2 的位置。</translation>
    </message>
    <message>
        <source>The last two of a row go in together. First park %1 in the corner, where %2 belongs.</source>
        <translation>一行的最后两块要一起归位。先把 %1 停在角上，也就是 %2 的位置。</translation>
    </message>
    <message>
        <source>Leave %2 parked, and bring %1 to its right.</source>
        <translation>别动 %2，把 %1 移到它右边。</translation>
    </message>
    <message>
        <source>Leave %2 parked, and bring %1 just below it.</source>
        <translation>别动 %2，把 %1 移到它正下方。</translation>
    </message>
    <message>
        <source>%1 is shut in behind %2. Take both round until %1 is to the right of %2.</source>
        <translation>%1 被 %2 堵住了。带着两块转圈，直到 %1 在 %2 右边。</translation>
    </message>
    <message>
        <source>%1 is shut in behind %2. Take both round until %1 is below %2.</source>
        <translation>%1 被 %2 堵住了。带着两块转圈，直到 %1 在 %2 下方。</translation>
    </message>
    <message>
        <source>Bring the gap round to the home of %1. Slide %1 in, and %2 follows.</source>
        <translation>把空位绕到 %1 的位置。把 %1 滑进去，%2 跟着归位。</translation>
    </message>
    <message>
        <source>%2 is home, and %1 follows it in.</source>
        <translation>%2 已归位，%1 跟着进去。</translation>
    </message>
    <message>
        <source>Slide %1 left.</source>
        <translation>把 %1 向左滑。</translation>
    </message>
    <message>
        <source>Slide %1 right.</source>
        <translation>把 %1 向右滑。</translation>
    </message>
    <message>
        <source>Slide %1 up.</source>
        <translation>把 %1 向上滑。</translation>
    </message>
    <message>
        <source>Slide %1 down.</source>
        <translation>把 %1 向下滑。</translation>
    </message>
    <message>
        <source>Tile %1 is next. Bring the gap in front of it, slide it forward, and repeat until it is home.</source>
        <translation>下一块是 %1。把空位移到它前面，把它往前滑，重复到它归位为止。</translation>
    </message>
    <message>
        <source>Three tiles are left. Take them round in a circle until they are home.</source>
        <translation>还剩三块。让它们转圈，直到全部归位。</translation>
    </message>
    <message>
        <source>Steps from solved (0: any)</source>
        <translation>打乱步数（0：不限）</translation>
    </message>
    <message>
        <source>A picture&apos;s name, “numbers”, or a photo&apos;s file</source>
        <translation>图片名称、“numbers”或照片文件</translation>
    </message>
    <message>
        <source>No %1 board is more than %2 steps from solved.</source>
        <translation>%1 的盘面最多只差 %2 步就能完成。</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港湾</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>太空</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>农场</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>丛林</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>小镇</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬天</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>There is no picture “%1”. Choose from: %2.</source>
        <translation>没有“%1”这张图片。可选：%2。</translation>
    </message>
    <message>
        <source>The photo in “picture” is larger than the limit of %1 MB.</source>
        <translation>“picture”里的照片超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The photo in “picture” is damaged: it is not a whole JPEG file in Base64.</source>
        <translation>“picture”里的照片已损坏：它不是 Base64 编码的完整 JPEG 文件。</translation>
    </message>
    <message>
        <source>Tile %1 is missing.</source>
        <translation>缺少方块 %1。</translation>
    </message>
    <message>
        <source>The gap is missing: write it as 0.</source>
        <translation>缺少空位：请写成 0。</translation>
    </message>
    <message>
        <source>A sliding puzzle needs “tiles”: a list of rows, each a list of numbers.</source>
        <translation>拼图需要“tiles”：各行的列表，每行是一个数字列表。</translation>
    </message>
    <message>
        <source>The rows differ in length: row 1 has %1 tiles, and row %2 has %3.</source>
        <translation>各行长度不同：第 1 行有 %1 块，第 %2 行有 %3 块。</translation>
    </message>
    <message>
        <source>Row %1, column %2 must be a tile from 1 to %3, or 0 for the gap.</source>
        <translation>第 %1 行第 %2 列必须是 1 到 %3 的方块，或用 0 表示空位。</translation>
    </message>
    <message>
        <source>A second gap is at row %1, column %2.</source>
        <translation>第 %1 行第 %2 列有第二个空位。</translation>
    </message>
    <message>
        <source>Tile %1 appears again at row %2, column %3.</source>
        <translation>方块 %1 在第 %2 行第 %3 列重复出现。</translation>
    </message>
    <message>
        <source>Sliding puzzle</source>
        <translation>拼图（数字华容道）</translation>
    </message>
    <message>
        <source>First 2×2</source>
        <translation>入门 2×2</translation>
    </message>
    <message>
        <source>Gentle 3×3</source>
        <translation>热身 3×3</translation>
    </message>
    <message>
        <source>Easy 3×3</source>
        <translation>简单 3×3</translation>
    </message>
    <message>
        <source>Medium 4×4</source>
        <translation>中等 4×4</translation>
    </message>
    <message>
        <source>Hard 5×5</source>
        <translation>困难 5×5</translation>
    </message>
    <message>
        <source>Gentle %1, %2 from solved</source>
        <translation>热身 %1（打乱 %2 步）</translation>
    </message>
    <message>
        <source>Tiles/s</source>
        <translation>块/秒</translation>
    </message>
    <message>
        <source>Cut along the dashed lines. The square with the scissors is not a tile.</source>
        <translation>沿虚线剪开。画着剪刀的那一格不是方块。</translation>
    </message>
    <message>
        <source>Lay each tile on its number in this tray. Then slide them, one at a time, until the picture is whole.</source>
        <translation>把每个方块放到底盘上对应的数字上，然后一次滑动一块，直到图片完整。</translation>
    </message>
    <message>
        <source>Slide these tiles in turn: %1</source>
        <translation>依次滑动这些方块：%1</translation>
    </message>
    <message>
        <source>Tile %1, home</source>
        <translation>方块 %1，已归位</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>方块 %1</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>%1 above</source>
        <translation>上方是 %1</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>右边是 %1</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>下方是 %1</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>左边是 %1</translation>
    </message>
    <message>
        <source>The last two of the column finish the fringe together. First park %1 at the bottom, where %2 belongs.</source>
        <translation>这一列的最后两块一起归位，这一层就完成了。先把 %1 停在最下面，也就是 %2 的位置。</translation>
    </message>
    <message>
        <source>The row is done, so work down its left column. Bring the gap in front of %1, and slide it until it is home.</source>
        <translation>这一行拼好了，接着从上往下拼左边一列。把空位绕到 %1 前面，一步步把它滑到位。</translation>
    </message>
    <message>
        <source>A fringe is the top row, then the left column. Bring the gap in front of %1, and slide it until it is home.</source>
        <translation>一层就是最上面一行加最左边一列，先拼行，再拼列。把空位绕到 %1 前面，一步步把它滑到位。</translation>
    </message>
    <message>
        <source>%1: %2 steps, and it can be done in %3.</source>
        <translation>%1：用了 %2 步，其实 %3 步就够。</translation>
    </message>
    <message>
        <source>Last rows</source>
        <translation>最后两行</translation>
    </message>
    <message>
        <source>Last tiles</source>
        <translation>最后几块</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Fringe %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Click, then press a letter, digit or sign. Backspace clears it.</source>
        <translation>点一下，再按一个字母、数字或符号键。按退格键清除。</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按一个键</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Drag a tile onto another, or tap two, to swap them.</source>
        <translation>把一块拖到另一块上，或者依次点两块，就能交换。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Make it solvable</source>
        <translation>改成有解</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>排好顺序</translation>
    </message>
    <message>
        <source>It cannot be solved</source>
        <translation>这样无解</translation>
    </message>
    <message>
        <source>No sliding puts these tiles in order with the gap last. Swap any two, such as %1 and %2.</source>
        <translation>怎么滑都不能按顺序排好、让空位留在最后。随便交换两块就行，比如 %1 和 %2。</translation>
    </message>
    <message>
        <source>It is solved already</source>
        <translation>已经是拼好的</translation>
    </message>
    <message>
        <source>Swap some tiles to make a puzzle.</source>
        <translation>交换几块，出一道题吧。</translation>
    </message>
    <message>
        <source>It can be solved</source>
        <translation>这样有解</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n steps.</source>
        <translation>
            <numerusform>最少要走 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best way found takes %n steps.</source>
        <translation>
            <numerusform>目前找到的最好走法要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>This board cannot be solved, if the goal is the tiles in order with the gap last. Sliding reaches only half of all orders of the tiles, and this is one of the others. Swap tiles %1 and %2 to make it solvable.</source>
        <translation>如果目标是方块按顺序排好、空位在最后，这个盘面无解。滑动只能得到全部排列的一半，而它属于另一半。交换方块 %1 和 %2 就有解了。</translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation>上：%1</translation>
    </message>
    <message>
        <source>Down: %1</source>
        <translation>下：%1</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>左：%1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>右：%1</translation>
    </message>
    <message>
        <source>Your own keys</source>
        <translation>自定义按键</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
</context>
<context>
    <name>SplitsTable</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>± usual</source>
        <extracomment>A heading over how much slower or faster than usual each stage was.</extracomment>
        <translation>比平时</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>至%1</translation>
    </message>
</context>
<context>
    <name>StoreText</name>
    <message>
        <source>Games and records are not being saved, because “%1” belongs to a newer Puzzlebox. It has been left as it is; update Puzzlebox to use it.</source>
        <translation>“%1”属于更新版本的 Puzzlebox，游戏和记录目前不会保存。该文件保持原样；升级 Puzzlebox 后即可使用。</translation>
    </message>
    <message>
        <source>its latest games cannot be read from there</source>
        <translation>无法从那里读到最近的对局</translation>
    </message>
    <message>
        <source>Games and records are not being saved, because “%1” cannot be written (%2). Check that the disk has room and that the folder is not read-only.</source>
        <translation>无法写入“%1”（%2），游戏和记录目前不会保存。请检查磁盘是否还有空间、文件夹是否只读。</translation>
    </message>
    <message>
        <source>Games and records are not being saved, because “%1” is damaged. It has been left as it is.</source>
        <translation>“%1”已损坏，游戏和记录目前不会保存。该文件保持原样。</translation>
    </message>
    <message>
        <source>the folder cannot be written</source>
        <translation>文件夹无法写入</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>the file cannot be replaced</source>
        <translation>文件无法替换</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed</source>
        <translation>未安装 Qt 的 SQLite 驱动</translation>
    </message>
    <message>
        <source>The rules do not allow event %1.</source>
        <translation>第 %1 个事件不符合规则。</translation>
    </message>
    <message>
        <source>That game is open in another Puzzlebox window.</source>
        <translation>那一局已在另一个 Puzzlebox 窗口中打开。</translation>
    </message>
    <message>
        <source>A stored game could not be read, and has been left as it is. %1</source>
        <translation>有一局保存的游戏无法读取，已保持原样。%1</translation>
    </message>
    <message>
        <source>A game that is open in another Puzzlebox window was kept.</source>
        <translation>在另一个 Puzzlebox 窗口中打开的对局已保留。</translation>
    </message>
    <message>
        <source>“%1” could not be read: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>an older Puzzlebox has it open</source>
        <translation>旧版 Puzzlebox 正在使用它</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>请给玩家起个名字。</translation>
    </message>
    <message>
        <source>There is no player called “%1”.</source>
        <translation>没有叫“%1”的玩家。</translation>
    </message>
    <message>
        <source>“%1” is damaged or incomplete, so nothing was restored. Copy it again, or make a new backup.</source>
        <translation>“%1”已损坏或不完整，没有恢复任何内容。请重新复制这个文件，或再备份一次。</translation>
    </message>
    <message>
        <source>“%1” is not a Puzzlebox backup.</source>
        <translation>“%1”不是 Puzzlebox 的备份。</translation>
    </message>
    <message>
        <source>“%1” was made by a newer Puzzlebox. Update Puzzlebox to restore it.</source>
        <translation>“%1”来自更新版本的 Puzzlebox，请先升级再恢复。</translation>
    </message>
    <message>
        <source>that player has been removed</source>
        <translation>这位玩家已被删除</translation>
    </message>
    <message>
        <source>The backup “%1” could not be made: %2.</source>
        <translation>无法备份到“%1”：%2。</translation>
    </message>
    <message>
        <source>that is where the games are kept</source>
        <translation>这是保存游戏用的文件</translation>
    </message>
    <message>
        <source>Nothing was restored from “%1”: %2.</source>
        <translation>没能从“%1”恢复任何内容：%2。</translation>
    </message>
    <message>
        <source>It is no longer among your games.</source>
        <translation>这一局已经不在记录里了。</translation>
    </message>
    <message>
        <source>Nothing was deleted, because nothing can be saved just now.</source>
        <translation>现在无法保存更改，所以什么都没删除。</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>There is already a player called “%1”.</source>
        <translation>已经有一位叫“%1”的玩家了。</translation>
    </message>
    <message>
        <source>The only player cannot be removed.</source>
        <translation>只剩一位玩家，不能删除。</translation>
    </message>
    <message>
        <source>“%1” is playing in another Puzzlebox window. Close it first.</source>
        <translation>“%1”正在另一个 Puzzlebox 窗口里玩，请先关掉那个窗口。</translation>
    </message>
    <message>
        <source>“%1” could not be renamed. Close any other Puzzlebox window, and check that its folder is not read-only.</source>
        <translation>无法重命名“%1”。请关闭其他 Puzzlebox 窗口，并检查它的文件夹是否只读。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Solved</source>
        <translation>完成后</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>On a large board, the wheel or Ctrl and a drag pans, and Ctrl and the wheel zooms.</source>
        <translation>盘面较大时，用滚轮或按住 Ctrl 拖动来平移，按住 Ctrl 滚动滚轮来缩放。</translation>
    </message>
    <message>
        <source>Every move is saved as you make it, in %1</source>
        <translation>每一步都会立即保存到 %1</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About Puzzlebox</source>
        <translation>关于 Puzzlebox</translation>
    </message>
    <message>
        <source>Mazes, Minesweeper and the sliding picture puzzle.</source>
        <translation>迷宫、扫雷和拼图（数字华容道）。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It never uses the network.</source>
        <translation>采用 MIT 许可证的自由软件，从不联网。</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>显示整个盘面(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keep This Cell Size</source>
        <translation>固定格子大小(&amp;K)</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3.</source>
        <translation>%1不能是“%2”。可选：%3。</translation>
    </message>
    <message>
        <source>A board of %1 is not possible: columns and rows must each be from %2 to %3.</source>
        <translation>不能做成 %1 的盘面：列数和行数都必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Custom %1</source>
        <translation>自定义 %1</translation>
    </message>
    <message>
        <source>There is no level “%1”. Choose from: %2.</source>
        <translation>没有“%1”这个难度。可选：%2。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>On a result, Enter or Space starts the next game, and Esc closes it.</source>
        <translation>显示结果时，按 Enter 或空格键开始下一局，按 Esc 关闭结果。</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::AlbumScreen</name>
    <message>
        <source>Page before</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Page after</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>选一个来玩</translation>
    </message>
    <message>
        <source>To print the album, hold this for two seconds</source>
        <translation>按住这里两秒，打印贴纸册</translation>
    </message>
    <message>
        <source>Sticker album</source>
        <translation>贴纸册</translation>
    </message>
</context>
<context>
    <name>puzzlebox::AppraisalCard</name>
    <message>
        <source>Next doubt</source>
        <translation>下一处疑点</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>显示原图</translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation>是这样吗？</translation>
    </message>
    <message numerus="yes">
        <source>%n ringed places could not be read for sure. Correct what is wrong, then press Accept.</source>
        <translation>
            <numerusform>圈出的 %n 处看不太清。有错就改一改，再点“确认”。</numerusform>
        </translation>
    </message>
    <message>
        <source>What was read lies over your picture. Correct what is wrong, then press Accept.</source>
        <translation>识别结果叠在你的图片上。有错就改一改，再点“确认”。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::AveragesTable</name>
    <message>
        <source>Average of %1</source>
        <translation>%1 次平均</translation>
    </message>
    <message>
        <source>DNF</source>
        <extracomment>&quot;Did not finish&quot;, as speed solvers write it.</extracomment>
        <translation>DNF</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>%1 次</translation>
    </message>
</context>
<context>
    <name>puzzlebox::BoardSpeech</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>%1 columns by %2 rows.</source>
        <translation>%1 列，%2 行。</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>这一局赢了。</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>这一局输了。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::BoardView</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Click, or press P, to play on.</source>
        <translation>点一下或按 P 继续。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::BookDialog</name>
    <message>
        <source>&amp;Different Puzzles</source>
        <translation>换一批题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>保存 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Make a Book</source>
        <translation>打印题册</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Print on both sides, turning on the short edge. Fold the pile in half and staple it.</source>
        <translation>双面打印，沿短边翻转。把整叠纸对折后装订。</translation>
    </message>
    <message>
        <source>Print the fronts now. The backs come next.</source>
        <translation>现在打印正面，接着再打印背面。</translation>
    </message>
    <message>
        <source>Put the pile back in the tray, blank side to be printed, and print the backs. If the printer takes the last sheet first, choose “backs, last first”.</source>
        <translation>把整叠纸放回纸盒，让空白面被打印，然后打印背面。如果打印机先取最后一张，请选“背面，倒序”。</translation>
    </message>
    <message>
        <source>Save the Book</source>
        <translation>保存题册</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>Sent to print.</source>
        <translation>已发送打印。</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n sheets of paper</source>
        <translation>
            <numerusform>%1 · %n 张纸</numerusform>
        </translation>
    </message>
    <message>
        <source>In a PDF, a blank page follows each cut-out, for printing on both sides.</source>
        <translation>PDF 里每张要剪的页面后面都留一页空白，方便双面打印。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::BookForm</name>
    <message>
        <source>Who is it for?</source>
        <translation>这本书送给谁？</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Any age</source>
        <translation>不限年龄</translation>
    </message>
    <message>
        <source>%1 or older</source>
        <translation>%1 岁及以上</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名字(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Age</source>
        <translation>年龄(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>书名(&amp;T)</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>数量(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;From level</source>
        <translation>起始难度(&amp;F)</translation>
    </message>
    <message>
        <source>To &amp;level</source>
        <translation>最终难度(&amp;L)</translation>
    </message>
    <message>
        <source>Ans&amp;wers at the back</source>
        <translation>书后附答案(&amp;W)</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>纸张(&amp;E)</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter 纸</translation>
    </message>
    <message>
        <source>&amp;Binding</source>
        <translation>装订(&amp;B)</translation>
    </message>
    <message>
        <source>Single pages</source>
        <translation>单页</translation>
    </message>
    <message>
        <source>Booklet, two-sided printer</source>
        <translation>小册子，双面打印机</translation>
    </message>
    <message>
        <source>Booklet, one-sided: fronts</source>
        <translation>小册子，单面：正面</translation>
    </message>
    <message>
        <source>Booklet, one-sided: backs</source>
        <translation>小册子，单面：背面</translation>
    </message>
    <message>
        <source>Booklet: backs, last first</source>
        <translation>小册子：背面，倒序</translation>
    </message>
    <message>
        <source>&amp;Only pages</source>
        <translation>页码范围(&amp;O)</translation>
    </message>
    <message>
        <source>All, or such as 1, 4-7</source>
        <translation>全部，或输入 1, 4-7</translation>
    </message>
    <message>
        <source>Book n&amp;umber</source>
        <translation>编号(&amp;U)</translation>
    </message>
    <message>
        <source>It is printed on the cover. The same number and choices give the same book.</source>
        <translation>编号印在封面上。编号和选项相同，印出的题册就相同。</translation>
    </message>
    <message>
        <source>The book number must be a whole number, such as the one on a book’s cover.</source>
        <translation>编号必须是整数，比如题册封面上印的那个。</translation>
    </message>
    <message>
        <source>A name, or paste a class list</source>
        <translation>写名字，或粘贴全班名单</translation>
    </message>
    <message>
        <source>With a name on each line, every child gets sheets of their own. Shift+Enter starts a line.</source>
        <translation>每行写一个名字，每个孩子就都有自己的一份。按 Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>In &amp;colour</source>
        <translation>彩色(&amp;C)</translation>
    </message>
    <message>
        <source>Without it, the pictures are outlines to colour in.</source>
        <translation>不选的话，图画只有线条，可以自己涂色。</translation>
    </message>
    <message>
        <source>Secret message</source>
        <translation>悄悄话</translation>
    </message>
    <message>
        <source>Each maze reveals a letter</source>
        <translation>每个迷宫藏一个字</translation>
    </message>
    <message>
        <source>With pictures</source>
        <translation>带插图</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>简洁</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>页面样式</translation>
    </message>
    <message>
        <source>Puzzles on a pa&amp;ge</source>
        <translation>每页题数(&amp;G)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ChildWindow</name>
    <message>
        <source>To leave, hold this or Esc for two seconds</source>
        <translation>长按此处或 Esc 键 2 秒退出</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>My stickers</source>
        <translation>我的贴纸</translation>
    </message>
    <message>
        <source>%1’s stickers</source>
        <translation>%1的贴纸</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ChooserScreen</name>
    <message>
        <source>Sticker album</source>
        <translation>贴纸册</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>更多：%1</translation>
    </message>
</context>
<context>
    <name>puzzlebox::CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>自定义盘面</translation>
    </message>
    <message>
        <source>Each from %1 to %2</source>
        <translation>均为 %1 到 %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Draw my own</source>
        <translation>自己画</translation>
    </message>
</context>
<context>
    <name>puzzlebox::DraftView</name>
    <message>
        <source>The board in the editor</source>
        <translation>编辑器里的盘面</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>puzzlebox::DrillPage</name>
    <message>
        <source>Show &amp;Why</source>
        <translation>看讲解(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Close Drills</source>
        <translation>退出错题练习(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>看讲解</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>错题</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>跳过(&amp;S)</translation>
    </message>
    <message>
        <source>Here is how to work it out. This one comes back tomorrow.</source>
        <translation>来看看该怎么推。这道题明天再练一次。</translation>
    </message>
    <message>
        <source>Right, in %1 s. You have this one now.</source>
        <translation>答对了，用时 %1 秒。这道题你已经掌握了。</translation>
    </message>
    <message>
        <source>Right, in %1 s. This one comes back in %2 days.</source>
        <translation>答对了，用时 %1 秒。这道题 %2 天后再练。</translation>
    </message>
    <message>
        <source>That was wrong.</source>
        <translation>这一步不对。</translation>
    </message>
    <message>
        <source>That was luck.</source>
        <translation>这一步是蒙对的。</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>完成(&amp;F)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::EditorPage</name>
    <message>
        <source>&amp;Close the Editor</source>
        <translation>关闭编辑器(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Blank Board…</source>
        <translation>空白盘面(&amp;B)…</translation>
    </message>
    <message>
        <source>Undo brings back your earlier drawing.</source>
        <translation>点“撤销”可以找回之前画的。</translation>
    </message>
    <message>
        <source>Check what was read from the picture, and press Accept first.</source>
        <translation>请先核对从图片里识别出的盘面，再点“确认”。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Accept the &amp;Reading</source>
        <translation>确认识别结果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play This Board</source>
        <translation>玩这个盘面(&amp;P)</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the board in the editor</comment>
        <translation>开始玩</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ExportDialog</name>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF page to print</source>
        <translation>供打印的 PDF 页面</translation>
    </message>
    <message>
        <source>With the &amp;solution</source>
        <translation>附带答案(&amp;S)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The file’s name must end in .%1.</source>
        <translation>文件名必须以 .%1 结尾。</translation>
    </message>
    <message>
        <source>That counts as help, so the game sets no record.</source>
        <translation>这样算用过帮助，本局不计入纪录。</translation>
    </message>
    <message>
        <source>Puzzlebox game, to play on or watch again</source>
        <translation>Puzzlebox 存档，可接着玩或复盘</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save this as</source>
        <translation>保存为哪种格式</translation>
    </message>
</context>
<context>
    <name>puzzlebox::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>What was pasted or dropped cannot be used. %1</source>
        <translation>粘贴或拖入的内容无法使用。%1</translation>
    </message>
    <message>
        <source>Open a Game or a Picture</source>
        <translation>打开游戏或图片</translation>
    </message>
    <message>
        <source>Games and pictures (%1)</source>
        <translation>游戏和图片 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Fix it in the editor</source>
        <translation>到编辑器里修改</translation>
    </message>
    <message>
        <source>Make a sliding puzzle</source>
        <translation>做成拼图</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>图片(&amp;P)</translation>
    </message>
    <message>
        <source>Copy Game</source>
        <translation>复制这一局</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>复制图片</translation>
    </message>
</context>
<context>
    <name>puzzlebox::GamePage</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重玩本局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Making the board…</source>
        <translation>正在生成盘面…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Re&amp;view (Counts as Help)</source>
        <translation>复盘（本局不计纪录）(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>E&amp;dit This Board (Counts as Help)</source>
        <translation>编辑盘面（本局不计纪录）(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;dit This Board</source>
        <translation>编辑这个盘面(&amp;D)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::GameView</name>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>你做到啦！</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>A new best time, and your fewest steps!</source>
        <translation>刷新了最快用时和最少步数！</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>刷新了最快用时！</translation>
    </message>
    <message>
        <source>Your fewest steps yet!</source>
        <translation>刷新了最少步数！</translation>
    </message>
    <message>
        <source>You had help, so this sets no record.</source>
        <translation>用过帮助，所以不计入纪录。</translation>
    </message>
    <message>
        <source>Old best</source>
        <translation>原纪录</translation>
    </message>
    <message>
        <source>You played on after a loss, and the record keeps the loss.</source>
        <translation>你是输了以后接着玩的，这一局仍记为失败。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a board that is new to you sets a record.</source>
        <translation>只有没见过的盘面才计入纪录。</translation>
    </message>
    <message>
        <source>A board that was opened, pasted or drawn sets no record.</source>
        <translation>打开、粘贴或自己画的盘面不计纪录。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::GamesList</name>
    <message>
        <source>Wins only</source>
        <translation>只看胜局</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>继续(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete &amp;All…</source>
        <translation>全部删除(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>还没有胜局。</translation>
    </message>
    <message>
        <source>No games yet. A game is listed here from its first move.</source>
        <translation>还没有对局。走出第一步后，对局就会列在这里。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this game and its replay? This cannot be undone.</source>
        <translation>删除这一局及其回放？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete every game, record and replay, of all games and levels? This cannot be undone.</source>
        <translation>删除所有游戏、所有难度的全部对局、纪录和回放？此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete All</source>
        <translation>全部删除(&amp;D)</translation>
    </message>
    <message>
        <source>Export the Records</source>
        <translation>导出记录</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>No games can be listed until saving works again.</source>
        <translation>暂时无法保存游戏，所以也列不出对局。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::GamesModel</name>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>From a seed</source>
        <translation>来自种子</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Importer</name>
    <message>
        <source>The folder has no replays in it.</source>
        <translation>这个文件夹里没有录像。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取这个文件夹。</translation>
    </message>
    <message>
        <source>It holds a board, but no game that was played on it.</source>
        <translation>里面只有盘面，没有对局过程。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>已导入 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n games that you already have.</source>
        <translation>
            <numerusform>跳过了已有的 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files could not be used.</source>
        <translation>
            <numerusform>有 %n 个文件无法使用。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::LevelMenu</name>
    <message>
        <source>&amp;Custom…</source>
        <translation>自定义(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::MainWindow</name>
    <message>
        <source>Rescue my games, and keep the damaged file</source>
        <translation>抢救我的对局，并保留损坏的文件</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>难度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;About Puzzlebox</source>
        <translation>关于 Puzzlebox(&amp;A)</translation>
    </message>
    <message>
        <source>How to &amp;Play</source>
        <translation>玩法(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>成绩(&amp;G)</translation>
    </message>
    <message>
        <source>Chil&amp;d Mode</source>
        <translation>儿童模式(&amp;D)</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Notice</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Pager</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PagesPreview</name>
    <message>
        <source>The pages of the book</source>
        <translation>题册的页面</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PaperActions</name>
    <message>
        <source>Prin&amp;t…</source>
        <translation>打印(&amp;T)…</translation>
    </message>
    <message>
        <source>Make a &amp;Book…</source>
        <translation>打印题册(&amp;B)…</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>题册</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PartsCard</name>
    <message>
        <source>Practise it</source>
        <translation>练一练</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n games</source>
        <translation>
            <numerusform>最近 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Each time</source>
        <translation>每次</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Per game</source>
        <translation>每局</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PlayScreen</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Your sticker</source>
        <translation>你的贴纸</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>选一个来玩</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PlayerDialog</name>
    <message>
        <source>New Player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>刺猬</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>瓢虫</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>松鼠</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>骑士</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>海盗</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>13 or older</source>
        <translation>13 岁及以上</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未填写</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PlayerPicker</name>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PlayersMenu</name>
    <message>
        <source>Puzzlebox backups (*%1)</source>
        <translation>Puzzlebox 备份 (*%1)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Switch Player…</source>
        <translation>切换玩家(&amp;S)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;New Player…</source>
        <translation>新玩家(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>恢复备份(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everyone…</source>
        <translation>备份所有玩家(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Backed up to “%1”. To use it, choose Players &gt; Restore on any computer.</source>
        <translation>已备份到“%1”。在任何一台电脑上选“玩家 &gt; 恢复备份”就能用。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Nothing can be restored for now. %1</source>
        <translation>暂时无法恢复备份。%1</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>正在读取备份…</translation>
    </message>
    <message>
        <source>&amp;Edit Players…</source>
        <translation>管理玩家(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Edit Player…</source>
        <translation>修改玩家资料(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ProgressPage</name>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（导入）</translation>
    </message>
    <message>
        <source>&amp;Import Replays…</source>
        <translation>导入录像(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>导入文件夹里的录像</translation>
    </message>
    <message>
        <source>Practise &amp;Drills</source>
        <translation>练错题(&amp;D)</translation>
    </message>
    <message>
        <source>Positions from your own games where you lost or hesitated</source>
        <translation>你在对局中踩雷或犹豫过的局面</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>T&amp;rends</source>
        <translation>走势(&amp;R)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Drills (%1)</source>
        <translation>错题（%1）</translation>
    </message>
    <message>
        <source>Other Boards</source>
        <translation>其他盘面</translation>
    </message>
    <message>
        <source>Importing replays…</source>
        <translation>正在导入录像…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>G&amp;ames</source>
        <translation>对局(&amp;A)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ReadingChooser</name>
    <message>
        <source>Choose a Reading</source>
        <translation>选择读法</translation>
    </message>
    <message>
        <source>Which is it?</source>
        <translation>是哪一个？</translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation>是这样吗？</translation>
    </message>
    <message>
        <source>The text does not say which game it is for.</source>
        <translation>这段文字没有写明是哪个游戏的。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>puzzlebox::RemarksBar</name>
    <message numerus="yes">
        <source>%n mistakes</source>
        <translation>
            <numerusform>%n 次失误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n needless guesses</source>
        <translation>
            <numerusform>%n 次不必要的猜雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n forced guesses</source>
        <translation>
            <numerusform>%n 次被迫猜雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n long pauses</source>
        <translation>
            <numerusform>%n 次长时间停顿</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wasted clicks</source>
        <translation>
            <numerusform>%n 次无效点击</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::ReplayPage</name>
    <message>
        <source>Play from &amp;Here</source>
        <translation>从这里接着玩(&amp;H)</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>下一步(&amp;F)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>上一步(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Close Review</source>
        <translation>退出复盘(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>下一处标记(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious Mark</source>
        <translation>上一处标记(&amp;R)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::RestoreDialog</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Joins “%1” on this computer</source>
        <translation>并入这台电脑上的“%1”</translation>
    </message>
    <message>
        <source>New on this computer</source>
        <translation>添加为新玩家</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Only what is missing will be added. Every game that is here stays as it is.</source>
        <translation>只添加这台电脑上没有的内容，现有的游戏都不会改动。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::RestoreProgress</name>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message numerus="yes">
        <source>%n games were restored.</source>
        <translation>
            <numerusform>已恢复 %n 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup was restored. It had no new games.</source>
        <translation>备份已恢复，里面没有新的游戏。</translation>
    </message>
    <message>
        <source>Everything in that backup is here already.</source>
        <translation>备份里的内容这台电脑上都有了。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ResultCard</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>puzzlebox::RosterDialog</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>删除玩家</translation>
    </message>
    <message>
        <source>Remove “%1”? Their games, records, Journey and stickers will be deleted. Only a backup can bring them back.</source>
        <translation>要删除“%1”吗？这位玩家的游戏、纪录、闯关进度和贴纸都会一起删除，只有备份才能找回。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Sounds</name>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>关闭声音</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>打开声音</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Store</name>
    <message>
        <source>the folder cannot be written</source>
        <translation>文件夹无法写入</translation>
    </message>
    <message>
        <source>“%1” was removed or replaced. The games on the boards are being saved there again.</source>
        <translation>“%1”被删除或替换了。正在把当前的对局重新存进去。</translation>
    </message>
    <message>
        <source>Settings are not being saved, because “%1” cannot be written (%2).</source>
        <translation>设置没有保存，因为“%1”无法写入（%2）。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::TrendChart</name>
    <message>
        <source>Win a new game without hints, and your times appear here.</source>
        <translation>不用提示完成一局新游戏，用时就会显示在这里。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::TrendsCard</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最快用时</translation>
    </message>
    <message>
        <source>Fewest steps</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高%1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Your last %1 games average %2; the %1 before, %3</source>
        <translation>最近 %1 局平均 %2，再之前 %1 局平均 %3</translation>
    </message>
    <message>
        <source>%1 best: %2</source>
        <translation>%1最佳：%2</translation>
    </message>
    <message>
        <source>Streak: %1, longest %2</source>
        <translation>当前 %1 连胜，最长 %2 连胜</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Each dot is a game, and the line is their running mean</source>
        <translation>每个点是一局，曲线是近期平均</translation>
    </message>
</context>
<context>
    <name>puzzlebox::WaitingPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>puzzlebox::WhoPlaysDialog</name>
    <message>
        <source>Child Mode</source>
        <translation>儿童模式</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Worker</name>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>出错了：%1</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Workspace</name>
    <message>
        <source>Making the board…</source>
        <translation>正在生成盘面…</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>正在打开对局…</translation>
    </message>
    <message>
        <source>No board is on screen.</source>
        <translation>屏幕上没有盘面。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::JourneyMap</name>
    <message>
        <source>Level %1, with %2 of 3 stars</source>
        <translation>第 %1 关，3 颗星中得了 %2 颗</translation>
    </message>
    <message>
        <source>Journey Map</source>
        <translation>闯关地图</translation>
    </message>
    <message>
        <source>&amp;Enemies</source>
        <translation>敌人(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>迷雾(&amp;F)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stars won: %1</source>
        <translation>已得星星：%1</translation>
    </message>
    <message>
        <source>Play level %1</source>
        <translation>玩第 %1 关</translation>
    </message>
    <message>
        <source>Level %1, where you are</source>
        <translation>第 %1 关，你在这里</translation>
    </message>
    <message>
        <source>Level %1, not reached yet</source>
        <translation>第 %1 关，还没解锁</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::MazeCoach</name>
    <message>
        <source>You are cornered. Take any step: you only go back a little.</source>
        <translation>你被堵住了。随便走一步吧：只会退回一小段。</translation>
    </message>
    <message>
        <source>There is no way through this maze.</source>
        <translation>这个迷宫走不通。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::MazeDraftView</name>
    <message>
        <source>Show the way</source>
        <translation>显示走法</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::MazeView</name>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>难一点</translation>
    </message>
    <message>
        <source>Find the way through. What does it draw?</source>
        <translation>走出迷宫，看看你走的路画出了什么？</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::ShapeDialog</name>
    <message>
        <source>Kinds of maze</source>
        <translation>迷宫种类</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a Kind of Maze</source>
        <translation>选择迷宫类型</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::SmallMap</name>
    <message>
        <source>Small map</source>
        <translation>小地图</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::AdviceCard</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::MinesBoardView</name>
    <message>
        <source>Chance of a mine: %1%</source>
        <translation>是雷的概率：%1%</translation>
    </message>
    <message>
        <source>Estimated chance of a mine: %1%</source>
        <translation>是雷的概率（估计）：%1%</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::MinesDraftView</name>
    <message>
        <source>Mines in all</source>
        <translation>总雷数</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::MinesView</name>
    <message>
        <source>Practise this</source>
        <translation>练习此技巧</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>从这里再试</translation>
    </message>
    <message>
        <source>Another example</source>
        <translation>再来一例</translation>
    </message>
    <message>
        <source>Open them</source>
        <translation>翻开它们</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>翻开它</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>雷数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>扫完了！</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>你踩到雷了</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>讲讲为什么</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>明白了</translation>
    </message>
    <message>
        <source>%1 is a mine that we can work out. Click one to see how.</source>
        <translation>%1 表示能推出来的雷。点其中一个，看看是怎么推的。</translation>
    </message>
    <message>
        <source>Lesson passed!</source>
        <translation>这一课通过了！</translation>
    </message>
    <message>
        <source>Remove the flag and open it</source>
        <translation>拔掉旗并翻开</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>学玩扫雷</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::TimeCard</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>时间花在哪里</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::CropDialog</name>
    <message>
        <source>Crop the Photo</source>
        <translation>裁剪照片</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Drag the frame over the part that you want. Drag a corner, or scroll, to zoom.</source>
        <translation>把框拖到想要的部分。拖动一角或滚动滚轮可以缩放。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::CropFrame</name>
    <message>
        <source>The part of the photo to use</source>
        <translation>要使用的照片区域</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::GalleryDialog</name>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Photo %1</source>
        <translation>照片 %1</translation>
    </message>
    <message>
        <source>&amp;Add a Photo…</source>
        <translation>添加照片(&amp;A)…</translation>
    </message>
    <message>
        <source>C&amp;rop…</source>
        <translation>裁剪(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始玩(&amp;P)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::PictureChooser</name>
    <message>
        <source>Add a Photo</source>
        <translation>添加照片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::SlideView</name>
    <message>
        <source>Some tiles look alike, so the numbers are on.</source>
        <translation>有些方块看起来一样，所以显示了数字。</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>拼好了！</translation>
    </message>
    <message>
        <source>Best known</source>
        <translation>已知最少</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 tiles are home</source>
        <translation>
            <numerusform>%1 块中有 %n 块已归位</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop teaching</source>
        <translation>不用教了</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>Stop solving</source>
        <translation>我自己来</translation>
    </message>
    <message>
        <source>Solve it for me</source>
        <translation>帮我拼好</translation>
    </message>
    <message>
        <source>Steps to go: %1. Click the board or press a key to take over.</source>
        <translation>还差 %1 步。点盘面或按任意键即可接手。</translation>
    </message>
    <message>
        <source>Steps to go this way: %1. Press Hint again to have the tile moved for you.</source>
        <translation>照这样还差 %1 步。再按一次“提示”就替你移动这一块。</translation>
    </message>
    <message>
        <source>Your best average of %1!</source>
        <translation>刷新了 %1 次平均的纪录！</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>在帮助下拼好了</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>滑动次数</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::StagesCard</name>
    <message>
        <source>This stage</source>
        <translation>本阶段</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>整局</translation>
    </message>
    <message>
        <source>Looking for the best way…</source>
        <translation>正在寻找最优解…</translation>
    </message>
    <message>
        <source>It was not finished.</source>
        <translation>没有拼完。</translation>
    </message>
    <message>
        <source>Shortest way: step %1 of %2</source>
        <translation>最短解法：第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Best known way: step %1 of %2</source>
        <translation>已知最短解法：第 %1 步，共 %2 步</translation>
    </message>
</context>
</TS>
