<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>BookText</name>
    <message numerus="yes">
        <source>%n puzzles</source>
        <translation>
            <numerusform>%n 道題目</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 It fits with %2 to a page.</source>
        <translation>%1每頁 %2 題就放得下。</translation>
    </message>
    <message>
        <source>%1 It fits on whole sheets of A4, one to a page.</source>
        <translation>%1用整張 A4 紙、每頁一題就放得下。</translation>
    </message>
    <message>
        <source>There are too few different puzzles of this kind: number %1 would repeat an earlier one. Ask for fewer, or for larger ones.</source>
        <translation>這類題目的變化不夠多：第 %1 題會和前面的重複。請減少數量或加大尺寸。</translation>
    </message>
    <message>
        <source>My Puzzle Book</source>
        <translation>我的益智書</translation>
    </message>
    <message>
        <source>%1’s Puzzle Book</source>
        <translation>%1的益智書</translation>
    </message>
    <message>
        <source>Choose at least one kind of puzzle.</source>
        <translation>請至少選一種題目。</translation>
    </message>
    <message>
        <source>A book holds from 1 to %1 puzzles.</source>
        <translation>一本題本可以有 1 到 %1 道題。</translation>
    </message>
    <message>
        <source>A page holds 1, 2, 4 or 6 puzzles.</source>
        <translation>每頁可以放 1、2、4 或 6 道題目。</translation>
    </message>
    <message>
        <source>The puzzles get harder through a book, so name the easier level first.</source>
        <translation>題本由易到難，請先寫較容易的難度。</translation>
    </message>
    <message>
        <source>A title can have at most %1 characters.</source>
        <translation>書名最多 %1 個字。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多 %1 個字。</translation>
    </message>
    <message>
        <source>This book belongs to</source>
        <translation>這本書的主人是</translation>
    </message>
    <message>
        <source>This book belongs to %1</source>
        <translation>這本書的主人是%1</translation>
    </message>
    <message>
        <source>Puzzlebox book number %1</source>
        <translation>Puzzlebox 題本編號 %1</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>%1，你好棒！</translation>
    </message>
    <message>
        <source>Colour a star for each puzzle that you finish.</source>
        <translation>每完成一題，就塗一顆星星。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is on, or save a PDF.</source>
        <translation>印表機沒有接收頁面。請檢查它是否開著，或改存 PDF。</translation>
    </message>
    <message>
        <source>A maze of %1 does not fit: its corridors would be under %2 mm. The largest that fits is %3.</source>
        <translation>%1 的迷宮放不下：通道會窄於 %2 公釐。最大能放下 %3。</translation>
    </message>
    <message>
        <source>A maze at the level %1 does not fit: its corridors would be under %2 mm. Give it more room.</source>
        <translation>「%1」難度的迷宮放不下：通道會窄於 %2 公釐。請給它更多空間。</translation>
    </message>
    <message>
        <source>A maze at the level %1 does not fit: its corridors would be under %2 mm. Choose an easier level or give it more room.</source>
        <translation>「%1」難度的迷宮放不下：通道會窄於 %2 公釐。請降低難度或給它更多空間。</translation>
    </message>
    <message>
        <source>Fetch each key before its door.</source>
        <translation>先找到鑰匙，才能開門。</translation>
    </message>
    <message>
        <source>Collect every star.</source>
        <translation>收集所有星星。</translation>
    </message>
    <message>
        <source>Maze shape</source>
        <translation>格子形狀</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>每頁不同</translation>
    </message>
    <message>
        <source>Maze outline</source>
        <translation>迷宮外形</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>鑰匙和門</translation>
    </message>
    <message>
        <source>My Maze Book</source>
        <translation>我的迷宮書</translation>
    </message>
    <message>
        <source>%1’s Maze Book</source>
        <translation>%1的迷宮書</translation>
    </message>
    <message numerus="yes">
        <source>%n mazes</source>
        <translation>
            <numerusform>%n 個迷宮</numerusform>
        </translation>
    </message>
    <message>
        <source>A Minesweeper board of %1 does not fit: its cells would be under %2 mm. The largest that fits is %3.</source>
        <translation>%1 的踩地雷盤面放不下：格子會小於 %2 公釐。最大能放下 %3。</translation>
    </message>
    <message>
        <source>My Minesweeper Book</source>
        <translation>我的踩地雷書</translation>
    </message>
    <message>
        <source>%1’s Minesweeper Book</source>
        <translation>%1的踩地雷書</translation>
    </message>
    <message numerus="yes">
        <source>%n pencil puzzles</source>
        <translation>
            <numerusform>%n 道紙筆題</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find %n mines. A number counts the mines around it, corners too.</source>
        <translation>
            <numerusform>找出 %n 顆地雷。數字表示周圍（含斜角）的地雷數。</numerusform>
        </translation>
    </message>
    <message>
        <source>A number counts the mines around it, corners too.</source>
        <translation>數字表示周圍（含斜角）的地雷數。</translation>
    </message>
    <message>
        <source>A sliding puzzle of %1 does not fit: its tiles would be under %2 mm. The largest square one that fits is %3.</source>
        <translation>%1 的拼圖放不下：方塊會小於 %2 公釐。正方形的最大能放下 %3。</translation>
    </message>
    <message>
        <source>Cut out the tiles, lay them on their numbers, and slide.</source>
        <translation>剪下方塊，照數字擺好，然後滑動。</translation>
    </message>
    <message>
        <source>Sliding picture</source>
        <translation>拼圖圖片</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>只有數字</translation>
    </message>
    <message>
        <source>My Sliding Puzzles</source>
        <translation>我的拼圖</translation>
    </message>
    <message>
        <source>%1’s Sliding Puzzles</source>
        <translation>%1的拼圖</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles to cut out</source>
        <translation>
            <numerusform>%n 幅可剪下的拼圖</numerusform>
        </translation>
    </message>
    <message>
        <source>A sliding puzzle in a book can be at most %1.</source>
        <translation>題本裡的拼圖最大為 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a range of pages. Write it like 1, 4-7.</source>
        <translation>「%1」不是頁碼範圍。請寫成 1, 4-7 這樣。</translation>
    </message>
    <message>
        <source>There is no page %1. This book has pages 1 to %2.</source>
        <translation>沒有第 %1 頁。這本題本只有 %2 頁。</translation>
    </message>
    <message>
        <source>Help the rabbit find the carrot.</source>
        <translation>幫小兔子找到紅蘿蔔。</translation>
    </message>
    <message>
        <source>Fly the rocket to the planet.</source>
        <translation>開著火箭飛到星球。</translation>
    </message>
    <message>
        <source>Help the cat find the wool.</source>
        <translation>幫小貓找到毛線球。</translation>
    </message>
    <message>
        <source>Take the dinosaur back to her egg.</source>
        <translation>幫恐龍媽媽找到她的蛋。</translation>
    </message>
    <message>
        <source>Help the mouse find the cheese.</source>
        <translation>幫小老鼠找到起司。</translation>
    </message>
    <message>
        <source>Swim with the fish to the shell.</source>
        <translation>幫小魚找到貝殼。</translation>
    </message>
    <message>
        <source>Lead the snail to the toadstool.</source>
        <translation>幫小蝸牛找到蘑菇。</translation>
    </message>
    <message>
        <source>No installed font has the character “%1” (U+%2), so it would print as a box. Leave it out, or install a font that has it.</source>
        <translation>已安裝的字型都沒有「%1」（U+%2），它會印成方框。請拿掉它，或安裝包含它的字型。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>專家</translation>
    </message>
    <message numerus="yes">
        <source>%1 each for %n children</source>
        <translation>
            <numerusform>%n 個孩子，每人 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and a secret message</source>
        <translation>%1，還藏著一句悄悄話</translation>
    </message>
    <message>
        <source>A class set cannot be a booklet, since each child needs sheets of their own. Choose single pages.</source>
        <translation>全班題本不能印成小冊子，因為每個孩子都要有自己的幾張紙。請選「單頁」。</translation>
    </message>
    <message>
        <source>A class set holds at most %1 puzzles, which for %2 children is %3 each.</source>
        <translation>全班題本總共最多 %1 題，%2 個孩子就是每人 %3 題。</translation>
    </message>
    <message>
        <source>Puzzles for Our Class</source>
        <translation>我們班的益智題</translation>
    </message>
    <message>
        <source>Only mazes can hide a message. Leave the other puzzles out.</source>
        <translation>只有迷宮能藏悄悄話。請去掉其他題目。</translation>
    </message>
    <message>
        <source>%1’s</source>
        <translation>%1的</translation>
    </message>
    <message>
        <source>Can you solve them all?</source>
        <translation>你能全部解出來嗎？</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>%1 歲</translation>
    </message>
    <message>
        <source>A secret message</source>
        <translation>一句悄悄話</translation>
    </message>
    <message>
        <source>A message for %1</source>
        <translation>給%1的悄悄話</translation>
    </message>
    <message>
        <source>Write each maze’s letter in the box with its number.</source>
        <translation>把每個迷宮裡找到的字，填進相同編號的格子裡。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎麼玩</translation>
    </message>
    <message>
        <source>The message: %1</source>
        <translation>悄悄話：%1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>Page %1 could not be begun.</source>
        <translation>無法開始列印第 %1 頁。</translation>
    </message>
    <message>
        <source>None of those pages is among the ones chosen for the book.</source>
        <translation>這些頁都不在題本已選的頁碼裡。</translation>
    </message>
    <message>
        <source>“%1” did not take the pages. Choose another printer, or save a PDF. The system says: %2</source>
        <translation>「%1」沒有接收頁面。請換一台印表機，或改存 PDF。系統訊息：%2</translation>
    </message>
    <message>
        <source>That is not a range of pages. Write it like 1,4-7.</source>
        <translation>頁碼範圍寫得不對。請寫成 1,4-7 這樣。</translation>
    </message>
    <message>
        <source>The winding maze does not fit: its paths would be under %1 mm. Choose a smaller one.</source>
        <translation>這個彎彎路迷宮放不下：路寬會不到 %1 公釐。請選小一點的。</translation>
    </message>
    <message>
        <source>Which letter is on the way?</source>
        <translation>走對的路上有哪個字？</translation>
    </message>
    <message>
        <source>Find the way and colour it in. What do you see?</source>
        <translation>找到路，塗上顏色，看看是什麼？</translation>
    </message>
    <message>
        <source>You may go over and under bridges.</source>
        <translation>橋上、橋下都可以走。</translation>
    </message>
    <message>
        <source>It is not plain text. Save the list as text, with a name on each line.</source>
        <translation>它不是純文字。請把名單存成文字檔，每行一個名字。</translation>
    </message>
    <message>
        <source>It has no names. Put one on each line.</source>
        <translation>裡面沒有名字。請每行寫一個。</translation>
    </message>
    <message>
        <source>A class set can have at most %1 names.</source>
        <translation>全班名單最多 %1 個名字。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters, and “%2…” has more. Put each name on a line of its own.</source>
        <translation>名字最多 %1 個字，「%2…」太長了。請每行只寫一個名字。</translation>
    </message>
    <message>
        <source>The names in “%1” could not be used. %2</source>
        <translation>無法使用「%1」裡的名單。%2</translation>
    </message>
    <message>
        <source>A message can have at most %1 letters, and %2 characters with its spaces and punctuation.</source>
        <translation>悄悄話最多 %1 個字，連空格和標點在內最多 %2 個字元。</translation>
    </message>
    <message>
        <source>The message has no letter to hide. Type a few words.</source>
        <translation>悄悄話裡沒有可以藏的字。請寫幾個字。</translation>
    </message>
    <message>
        <source>Two mines are hiding in the white squares. Each number counts the mines in the squares that touch it, even at a corner.</source>
        <translation>白格子裡藏著兩顆地雷。數字是幾，它旁邊的格子裡就有幾顆地雷，斜對角也算。</translation>
    </message>
    <message>
        <source>Start at the 0. No mine touches it, so the squares around it are safe. Tick them.</source>
        <translation>先看 0。它旁邊沒有地雷，所以周圍的格子都安全，把它們打勾。</translation>
    </message>
    <message>
        <source>This 1 needs one mine, and only one square around it is still empty. Draw the mine there.</source>
        <translation>這個 1 旁邊有一顆地雷，而它周圍只剩一格空著。把地雷畫在那裡。</translation>
    </message>
    <message>
        <source>This 1 already touches a mine, at its corner. So its other squares are safe.</source>
        <translation>這個 1 的斜對角已經有一顆地雷了，所以它周圍其餘的格子都安全。</translation>
    </message>
    <message>
        <source>This 2 touches one mine and needs one more. Only one square is left for it.</source>
        <translation>這個 2 旁邊已經有一顆地雷，還差一顆。能放地雷的只剩一格了。</translation>
    </message>
    <message>
        <source>This 2 has both its mines, so the last square is safe. Solved, with no guessing!</source>
        <translation>這個 2 的兩顆地雷都找到了，所以最後一格是安全的。完成了，一次都不用猜！</translation>
    </message>
    <message>
        <source>Find the way from the ball to the flag.</source>
        <translation>幫小球找到小旗子。</translation>
    </message>
    <message>
        <source>This computer has no printer. Add one, or save a PDF.</source>
        <translation>這台電腦還沒有印表機。請先新增印表機，或儲存為 PDF。</translation>
    </message>
    <message>
        <source>Help the bee find the flower.</source>
        <translation>幫小蜜蜂找到花朵。</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>“%1” is not a size. Write columns and rows, such as 16x9.</source>
        <translation>「%1」不是有效的尺寸。請寫欄數和列數，例如 16x9。</translation>
    </message>
    <message>
        <source>There is no language “%1”. Choose from: en, zh_CN, zh_TW.</source>
        <translation>沒有「%1」這種語言。可選：en、zh_CN、zh_TW。</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir 後面需要資料夾名稱。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>%1 does not apply to this command.</source>
        <translation>%1 不適用於這個指令。</translation>
    </message>
    <message>
        <source>--%1 is not an option of “%2”.</source>
        <translation>--%1 不是「%2」的選項。</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to 18446744073709551615.</source>
        <translation>種子必須是 0 到 18446744073709551615 之間的整數。</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>無法寫出結果：%1。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 不能是「%2」。可選：%3。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a book of: %2.</source>
        <translation>--%1 不適用於這種題本：%2。</translation>
    </message>
    <message>
        <source>There is no level “%1”. Choose from: %2.</source>
        <translation>沒有「%1」這個難度。可選：%2。</translation>
    </message>
    <message>
        <source>The age must be a whole number from %1 to %2.</source>
        <translation>年齡必須是 %1 到 %2 之間的整數。</translation>
    </message>
    <message>
        <source>A book needs -o and a file name that ends in .pdf.</source>
        <translation>產生題本需要 -o 和一個以 .pdf 結尾的檔名。</translation>
    </message>
    <message>
        <source>--sides needs --booklet.</source>
        <translation>--sides 需要搭配 --booklet 使用。</translation>
    </message>
    <message>
        <source>Making puzzles: %1%</source>
        <translation>正在出題：%1%</translation>
    </message>
    <message>
        <source>Drawing pages: %1%</source>
        <translation>正在繪製頁面：%1%</translation>
    </message>
    <message>
        <source>The count must be a whole number from 1 to %1.</source>
        <translation>數量必須是 1 到 %1 之間的整數。</translation>
    </message>
    <message>
        <source>Export needs -o and a file name that ends in one of: .%1.</source>
        <translation>匯出需要 -o 和檔案名稱，副檔名須為：.%1。</translation>
    </message>
    <message>
        <source>See puzzlebox --help.</source>
        <translation>請參閱 puzzlebox --help。</translation>
    </message>
    <message>
        <source>“%1” takes no further words.</source>
        <translation>「%1」後面不能再接參數。</translation>
    </message>
    <message>
        <source>“%1” needs exactly one %2.</source>
        <translation>「%1」需要且只需要一個 %2。</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened (%2). These subcommands work without one: %1. See puzzlebox --help.</source>
        <translation>視窗需要顯示器，但無法連線（%2）。下列子指令不需要顯示器：%1。請參閱 puzzlebox --help。</translation>
    </message>
    <message>
        <source>“%1” is not a command, and the window opens one file at a time.</source>
        <translation>「%1」不是指令，而視窗一次只能開啟一個檔案。</translation>
    </message>
    <message>
        <source>A file has its own board, so board options do not apply to “%1”.</source>
        <translation>檔案本身就有盤面，所以盤面選項不適用於「%1」。</translation>
    </message>
    <message>
        <source>--player needs a name.</source>
        <translation>--player 後面需要名字。</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 和 --%2 不能一起用。</translation>
    </message>
    <message>
        <source>Searching: %1%</source>
        <translation>正在搜尋：%1%</translation>
    </message>
    <message>
        <source>Importing: %1%</source>
        <translation>正在匯入：%1%</translation>
    </message>
    <message>
        <source>“%1” needs at least one %2.</source>
        <translation>「%1」至少需要一個 %2。</translation>
    </message>
    <message>
        <source>It holds no moves to review. Give a saved game or a replay.</source>
        <translation>裡面沒有可以覆盤的步驟。請提供存檔或重播。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多 %1 個字。</translation>
    </message>
    <message>
        <source>--mines needs a whole number, 1 or more.</source>
        <translation>--mines 需要一個不小於 1 的整數。</translation>
    </message>
    <message>
        <source>Standard input takes JSON, one object a line. Save anything else as a file, and give its name instead of -.</source>
        <translation>標準輸入只接受 JSON，每行一個物件。其他內容請存成檔案，再用檔名代替 -。</translation>
    </message>
    <message>
        <source>This line cannot be used by itself. %1</source>
        <translation>這一行無法單獨使用。%1</translation>
    </message>
    <message>
        <source>The child mode opens no file. Leave out --child or “%1”.</source>
        <translation>兒童模式不能開啟檔案。請拿掉 --child 或「%1」。</translation>
    </message>
    <message>
        <source>--as says which game a file is for, and no file is given.</source>
        <translation>--as 用來指定檔案屬於哪個遊戲，但沒有給出檔案。</translation>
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
        <translation>Puzzlebox：迷宮、踩地雷和拼圖（數字華容道）。

  puzzlebox [FILE] [--game GAME] [BOARD OPTIONS]    開啟視窗
  puzzlebox --child [--game GAME] [BOARD OPTIONS]   以兒童模式開啟視窗
  puzzlebox new GAME [BOARD OPTIONS] [--count N]    輸出題目，每行一個 JSON 物件
  puzzlebox info FILE [--graph]                     輸出題目或存檔的資訊
  puzzlebox solve FILE [--fast]                     輸出解法
  puzzlebox review FILE                             覆盤：輸出一局的失誤和時間花在哪裡
  puzzlebox export FILE -o OUT [--solution]         依 OUT 的副檔名寫出檔案
  puzzlebox book -o OUT.pdf [BOOK OPTIONS]          產生可列印的題本
  puzzlebox records [--player NAME]                 以 CSV 輸出所有對局
  puzzlebox import PATH... [--player NAME]          把其他程式的重播匯入紀錄

FILE 為 - 時，從標準輸入每行讀取一個 JSON 物件。
FILE 有兩種讀法時，用 --as maze|mines|slide 指定。
踩地雷局面沒寫地雷總數時，用 --mines N 指定。
FILE 的內容若是 R2D3LU 這樣的拼圖走法，會當成打亂公式，需要加上 --size COLUMNSxROWS。
視窗預設開啟上一位玩家，也可以用 --player NAME 指定。
通用選項：--help, --version, --language en|zh_CN|zh_TW, --data-dir DIR
題本選項：--name NAME, --age YEARS, --title TEXT, --game GAME（可重複）, --count N,
  --level FROM..TO, --paper a4|letter|a5, --per-page 1|2|4|6, --no-answers, --pages 1,4-7,
  --booklet, --sides both|fronts|backs|backs-reversed, --colour, --plain, --message TEXT,
  --names FILE（全班每人一份），以及盤面選項
盤面選項：--level NAME, --size COLUMNSxROWS, --seed N，各遊戲另有：
</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>There is not enough memory for a picture this large.</source>
        <translation>記憶體不足，無法產生這麼大的圖片。</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <translation>無法使用「%1」。%2</translation>
    </message>
    <message>
        <source>The picture is %1×%2 pixels, and the limit for its format is %3 megapixels. Save a smaller copy.</source>
        <translation>圖片有 %1×%2 像素，而這種格式的上限是 %3 百萬像素。請另存一份小一點的。</translation>
    </message>
    <message>
        <source>It is in the %1 format, which Puzzlebox cannot read. Open it in your photo app and export it as JPEG.</source>
        <translation>它是 %1 格式，Puzzlebox 無法讀取。請用照片應用程式開啟它，再匯出為 JPEG。</translation>
    </message>
    <message>
        <source>The picture is damaged or incomplete. Try another copy of it.</source>
        <translation>圖片已損毀或不完整。請換一份試試。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>它超過了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a picture file.</source>
        <translation>「%1」不是圖片檔案。</translation>
    </message>
    <message>
        <source>The picture “%1” cannot be opened: %2</source>
        <translation>無法開啟圖片「%1」：%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1, column %2: “%3” does not belong here. %4</source>
        <translation>第 %1 行第 %2 個字元：這裡不該有「%3」。%4</translation>
    </message>
    <message>
        <source>It has more lines than the limit of %L1.</source>
        <translation>它的行數超過了 %L1 的上限。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>內容是空的。</translation>
    </message>
    <message>
        <source>Its text is not a saved game, a replay, a board, a position or a maze.</source>
        <translation>其中的文字不是存檔、重播、盤面、局面或迷宮。</translation>
    </message>
    <message>
        <source>It is not in a format that Puzzlebox knows, or its beginning is damaged.</source>
        <translation>Puzzlebox 不認得這種格式，或是檔案開頭已損毀。</translation>
    </message>
    <message>
        <source>The format .%1 is for another game, not for “%2”.</source>
        <translation>.%1 格式屬於別的遊戲，不適用於「%2」。</translation>
    </message>
    <message>
        <source>It is damaged at line %1, column %2: %3.</source>
        <translation>第 %1 行第 %2 個字元處已損毀：%3。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>它是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>It could not be read: %1.</source>
        <translation>無法讀取：%1。</translation>
    </message>
    <message>
        <source>It is not a Puzzlebox puzzle or saved game, which would begin with “{”.</source>
        <translation>它不是 Puzzlebox 的題目或存檔，那應該以「{」開頭。</translation>
    </message>
    <message>
        <source>It holds more than one puzzle. Keep each in a file of its own.</source>
        <translation>它包含多道題目。請每道題目各存一個檔案。</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>無法寫入「%1」：%2。</translation>
    </message>
    <message>
        <source>It must begin with a time in milliseconds and a name.</source>
        <translation>它必須以毫秒數和名稱開頭。</translation>
    </message>
    <message>
        <source>The move names no cell.</source>
        <translation>這一步沒有指明格子。</translation>
    </message>
    <message>
        <source>This game has no move called “%1”.</source>
        <translation>這個遊戲沒有「%1」這種走法。</translation>
    </message>
    <message>
        <source>A pointer event needs an action, an x and a y.</source>
        <translation>滑鼠事件需要動作、x 和 y。</translation>
    </message>
    <message>
        <source>Its time is earlier than that of the event before it.</source>
        <translation>它的時間早於前一個事件。</translation>
    </message>
    <message>
        <source>There is no move to undo or redo at that point.</source>
        <translation>那時沒有可以復原或重做的步驟。</translation>
    </message>
    <message>
        <source>The rules do not allow “%1” on cell %2 at that point.</source>
        <translation>依照規則，那時不能對第 %2 格執行「%1」。</translation>
    </message>
    <message>
        <source>Its “format” and “version” are not those of a Puzzlebox saved game.</source>
        <translation>它的「format」和「version」與 Puzzlebox 存檔不符。</translation>
    </message>
    <message>
        <source>It was saved by a newer Puzzlebox (format %1). Update Puzzlebox to open it.</source>
        <translation>它由較新版本的 Puzzlebox 儲存（格式 %1）。請更新後再開啟。</translation>
    </message>
    <message>
        <source>No game is named. Choose from: %1.</source>
        <translation>沒有指明遊戲。可選：%1。</translation>
    </message>
    <message>
        <source>There is no game “%1”. Choose from: %2.</source>
        <translation>沒有「%1」這個遊戲。可選：%2。</translation>
    </message>
    <message>
        <source>This game is too long for a file, which may hold %1 MB.</source>
        <translation>這一局太長，超過了檔案 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>It needs “milliseconds”, a whole number, and “events”, a list.</source>
        <translation>它需要整數「milliseconds」和清單「events」。</translation>
    </message>
    <message>
        <source>Event %1 is wrong. %2</source>
        <translation>第 %1 個事件有誤。%2</translation>
    </message>
    <message>
        <source>A maze needs at least 2 columns and 2 rows of cells.</source>
        <translation>迷宮至少要有 2 欄 2 列格子。</translation>
    </message>
    <message>
        <source>A maze needs at least two open cells.</source>
        <translation>迷宮至少要有兩個可走的格子。</translation>
    </message>
    <message>
        <source>The maze is larger than the limit of %1×%1 cells.</source>
        <translation>迷宮超過了 %1×%1 格的上限。</translation>
    </message>
    <message>
        <source>The maze has more goals than the limit of %1.</source>
        <translation>迷宮的終點數超過了 %1 的上限。</translation>
    </message>
    <message>
        <source>Text maze</source>
        <translation>文字迷宮</translation>
    </message>
    <message>
        <source>It has too few walls to be a maze.</source>
        <translation>牆太少，不像迷宮。</translation>
    </message>
    <message>
        <source>It has no outer wall that is closed but for a few gaps.</source>
        <translation>它沒有一圈只留少數缺口的外牆。</translation>
    </message>
    <message>
        <source>It has a frame, but no maze directly inside it.</source>
        <translation>它有邊框，但緊鄰邊框的不是迷宮。</translation>
    </message>
    <message>
        <source>Its lines make closed boxes, not the corridors of a maze.</source>
        <translation>其中的線圍成了封閉的方框，不是迷宮的通道。</translation>
    </message>
    <message>
        <source>Its walls do not lie on an even grid of squares.</source>
        <translation>其中的牆不在均勻的方格上。</translation>
    </message>
    <message>
        <source>The picture cannot be read as a maze. %1</source>
        <translation>這張圖片無法讀成迷宮。%1</translation>
    </message>
    <message>
        <source>The maze has a second start here. Keep only one S.</source>
        <translation>迷宮在這裡有第二個起點。請只保留一個 S。</translation>
    </message>
    <message>
        <source>This row of posts is not as wide as the last one.</source>
        <translation>這一排柱子和上一排寬度不同。</translation>
    </message>
    <message>
        <source>The posts are not evenly spaced.</source>
        <translation>柱子的間距不均勻。</translation>
    </message>
    <message>
        <source>Draw walls with - and | in line with the posts, the start as S and a goal as G.</source>
        <translation>請用 - 和 | 對齊柱子畫牆，起點寫 S，終點寫 G。</translation>
    </message>
    <message>
        <source>The wall at column %1 is only partly drawn.</source>
        <translation>第 %1 欄的牆只畫了一部分。</translation>
    </message>
    <message>
        <source>This wall lies outside the posts.</source>
        <translation>這面牆在柱子之外。</translation>
    </message>
    <message>
        <source>The row of cells above this line is not as high as the one before. Is a row of posts damaged?</source>
        <translation>這一行上方的一排格子和前一排高度不同。是不是有一排柱子損毀了？</translation>
    </message>
    <message>
        <source>This row of cells does not lie between two whole rows of posts.</source>
        <translation>這一排格子不在兩排完整的柱子之間。</translation>
    </message>
    <message>
        <source>Only a maze of square cells can be written as text.</source>
        <translation>只有方格迷宮才能寫成文字。</translation>
    </message>
    <message>
        <source>It seems to be version %1 of EVF. Puzzlebox reads up to version %2.</source>
        <translation>它似乎是第 %1 版的 EVF。Puzzlebox 最高能讀第 %2 版。</translation>
    </message>
    <message>
        <source>The header&apos;s mine count is %1, and the board&apos;s is %2.</source>
        <translation>檔頭寫的地雷數是 %1，而盤面上是 %2。</translation>
    </message>
    <message>
        <source>Mine %1 lies outside the board of %2.</source>
        <translation>第 %1 顆地雷在 %2 的盤面之外。</translation>
    </message>
    <message>
        <source>The mine at [%1, %2] is listed twice.</source>
        <translation>[%1, %2] 處的地雷列出了兩次。</translation>
    </message>
    <message>
        <source>This row&apos;s length is %1, and the first row&apos;s is %2.</source>
        <translation>這一列的長度是 %1，而第一列是 %2。</translation>
    </message>
    <message>
        <source>Write * for a mine and %1 for a safe cell.</source>
        <translation>地雷請寫 *，安全格請寫 %1。</translation>
    </message>
    <message>
        <source>This board has no mines yet. Open a cell first.</source>
        <translation>這個盤面還沒有佈雷。請先翻開一格。</translation>
    </message>
    <message>
        <source>A position does not say where its mines are. Export it as .mine instead.</source>
        <translation>局面沒有說明地雷在哪裡。請改為匯出 .mine。</translation>
    </message>
    <message>
        <source>This format holds boards of up to %1, and this one is %2.</source>
        <translation>這種格式的盤面最大為 %1，而這個是 %2。</translation>
    </message>
    <message>
        <source>RAWVF replay</source>
        <translation>RAWVF 重播</translation>
    </message>
    <message>
        <source>EVF replay</source>
        <translation>EVF 重播</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <translation>地雷的佈局</translation>
    </message>
    <message>
        <source>Minesweeper position</source>
        <translation>目前局面（不含地雷位置）</translation>
    </message>
    <message>
        <source>A lesson begins in the middle of a game, which a replay file cannot hold.</source>
        <translation>課程從一局的中途開始，重播檔無法儲存這種情況。</translation>
    </message>
    <message>
        <source>There is no replay to export until a cell has been opened.</source>
        <translation>翻開一格之後才有重播可以匯出。</translation>
    </message>
    <message>
        <source>This game is too long for a replay file. Save it as .puzzlebox instead.</source>
        <translation>這一局太長，重播檔存不下。請改存為 .puzzlebox。</translation>
    </message>
    <message>
        <source>It is an MVF replay from Minesweeper Clone, which Puzzlebox does not support. Convert it to RAWVF first.</source>
        <translation>它是 Minesweeper Clone 的 MVF 重播，Puzzlebox 不支援。請先轉換成 RAWVF。</translation>
    </message>
    <message>
        <source>Write 0 to 8 for an open cell, H for a covered one and F for a flag.</source>
        <translation>翻開的格子寫 0 到 8，未翻開的寫 H，旗子寫 F。</translation>
    </message>
    <message>
        <source>This row&apos;s length is not %1, as the header says.</source>
        <translation>這一列的長度不是檔頭寫的 %1。</translation>
    </message>
    <message>
        <source>The header&apos;s row count is %1, and the position&apos;s is %2.</source>
        <translation>檔頭寫的列數是 %1，而局面有 %2 列。</translation>
    </message>
    <message>
        <source>The header says “%1”, but the board has %2.</source>
        <translation>檔頭寫的是「%1」，但盤面是 %2。</translation>
    </message>
    <message>
        <source>Puzzlebox cannot replay a game with this cheat on.</source>
        <translation>Puzzlebox 無法重播開著這項作弊功能的對局。</translation>
    </message>
    <message>
        <source>The size of a cell must be from 1 to 1000 pixels.</source>
        <translation>格子的大小必須是 1 到 1000 像素。</translation>
    </message>
    <message>
        <source>There is no event called “%1”.</source>
        <translation>沒有名為「%1」的事件。</translation>
    </message>
    <message>
        <source>A mouse event must be written like “1.25 lc (40 56)”.</source>
        <translation>滑鼠事件必須寫成「1.25 lc (40 56)」這樣。</translation>
    </message>
    <message>
        <source>The replay has more mouse events than the limit of %L1.</source>
        <translation>重播的滑鼠事件數超過了 %L1 的上限。</translation>
    </message>
    <message>
        <source>The replay lasts longer than the limit of 30 days.</source>
        <translation>重播的長度超過了 30 天的上限。</translation>
    </message>
    <message>
        <source>This %1 file is cut short: it holds less than its header says.</source>
        <translation>這個 %1 檔案不完整：內容比檔頭寫的少。</translation>
    </message>
    <message>
        <source>This %1 file is damaged at byte %2: there is no event with the code %3.</source>
        <translation>這個 %1 檔案在第 %2 位元組處已損毀：沒有代碼為 %3 的事件。</translation>
    </message>
    <message>
        <source>This is version %1 of RMV. Puzzlebox reads versions 1 and 2.</source>
        <translation>這是第 %1 版的 RMV。Puzzlebox 能讀第 1 版和第 2 版。</translation>
    </message>
    <message>
        <source>“%1” is not a tile. Write numbers, and 0 or _ for the gap.</source>
        <translation>「%1」不是方塊。請寫數字，空位寫 0 或 _。</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>盤面上沒有方塊。</translation>
    </message>
    <message>
        <source>The list&apos;s length is %1, which is not a square such as 9 or 16. Check that no tile is missing, or put / between the rows.</source>
        <translation>清單長度是 %1，不是 9、16 這樣的平方數。請檢查是否漏了方塊，或在各列之間加上 /。</translation>
    </message>
    <message>
        <source>The text is far too long for a sliding board of up to %1×%1.</source>
        <translation>這段文字太長，遠超過最大 %1×%1 的拼圖。</translation>
    </message>
    <message>
        <source>has no tile to move, so these moves neither fit this board nor scramble a solved %1 one.</source>
        <translation>沒有方塊可滑，所以這串走法既不適用於目前的盤面，也不能用來打亂已拼好的 %1 盤面。</translation>
    </message>
    <message>
        <source>has no tile to move. A scramble starts from the solved %1 board, and each letter is the way that a tile goes.</source>
        <translation>沒有方塊可滑。打亂公式從已拼好的 %1 盤面開始，每個字母表示方塊滑動的方向。</translation>
    </message>
    <message>
        <source>These are moves of the sliding puzzle, which do not say how large the board is. Paste them onto a board of their size, or give it as --size 4x4.</source>
        <translation>這是拼圖的走法，但看不出盤面有多大。請貼到相應尺寸的盤面上，或像 --size 4x4 這樣指定尺寸。</translation>
    </message>
    <message>
        <source>A move is U, D, L or R, with a count after it if several tiles go: R2D3LU.</source>
        <translation>每一步寫成 U、D、L 或 R，一次滑多塊就在後面加上塊數，如 R2D3LU。</translation>
    </message>
    <message>
        <source>Line %1, column %2: “%3” %4</source>
        <translation>第 %1 行第 %2 個字元：「%3」%4</translation>
    </message>
    <message>
        <source>The moves are longer than the limit of %L1 characters.</source>
        <translation>這串走法超過了 %L1 個字元的上限。</translation>
    </message>
    <message>
        <source>moves nothing. A count is 1 or more.</source>
        <translation>一塊也沒滑動。塊數至少是 1。</translation>
    </message>
    <message>
        <source>It does not say how many mines there are. Set the count, since the odds depend on it.</source>
        <translation>沒有寫明總共有幾顆地雷。請填好地雷總數，機率要靠它來算。</translation>
    </message>
    <message>
        <source>No maze or board was found in the picture. The window can make a sliding puzzle of it.</source>
        <translation>圖片裡沒有找到迷宮或盤面。可以在視窗中把它做成拼圖。</translation>
    </message>
    <message>
        <source>A screenshot does not say how many mines its board has. Give the count as --mines N.</source>
        <translation>截圖裡沒有盤面的地雷數。請用 --mines N 指定。</translation>
    </message>
    <message>
        <source>The picture is unclear near pixel %1, %2 (doubtful places: %3). Open it in the window to check the reading.</source>
        <translation>圖片在像素 %1, %2 附近看不清楚（共 %3 處有疑問）。請在視窗中開啟它，核對辨識結果。</translation>
    </message>
    <message>
        <source>It cannot be read with --as %1. It looks like a file for “%2”.</source>
        <translation>無法依 --as %1 讀取。它看起來是「%2」的檔案。</translation>
    </message>
    <message>
        <source>The position does not say how many mines its board has. Give the count as --mines N, or write the columns, rows and mines above it, like 9x9x10.</source>
        <translation>這個局面沒有寫明總共有幾顆地雷。請用 --mines N 給出地雷數，或在上方寫明欄數、列數和地雷數，例如 9x9x10。</translation>
    </message>
    <message>
        <source>--as %1 for “%2”</source>
        <translation>--as %1（%2）</translation>
    </message>
    <message>
        <source>It does not say which game it is for. Choose with %1.</source>
        <translation>看不出它屬於哪個遊戲。請用 %1 來指定。</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>或 </translation>
    </message>
    <message>
        <source>Its own count of mines is %1, and --mines says %2.</source>
        <translation>檔案裡的地雷數是 %1，而 --mines 給的是 %2。</translation>
    </message>
    <message>
        <source>The empty line above may be a corridor, or the start of another maze. Remove it, fill it with spaces, or keep each maze in a file of its own.</source>
        <translation>上面的空行可能是一條通道，也可能是另一個迷宮的開頭。請刪掉它、用空白填滿它，或把每個迷宮各存一個檔案。</translation>
    </message>
    <message>
        <source>Write %1 for a wall, a space or . for the floor, S for the start and G for a goal.</source>
        <translation>牆寫 %1，地面寫空白或 .，起點寫 S，終點寫 G。</translation>
    </message>
    <message>
        <source>A cell of this row is empty.</source>
        <translation>這一列有一格是空的。</translation>
    </message>
    <message>
        <source>It holds more than one. Crop it to the one that you want.</source>
        <translation>圖片裡不只一個迷宮。請裁切到只剩想要的那個。</translation>
    </message>
    <message>
        <source>Too many of its walls are unclear. Try a larger or sharper picture.</source>
        <translation>看不清楚的牆太多了。請換一張更大或更清晰的圖片。</translation>
    </message>
    <message>
        <source>The mines of a %1 board take %2 characters, and here they take %3. Was all of it copied?</source>
        <translation>%1 的雷區需要 %2 個字元，這裡有 %3 個。是不是沒有複製完整？</translation>
    </message>
    <message>
        <source>The link&apos;s “b=%1” is not the size of a Minesweeper board.</source>
        <translation>連結裡的「b=%1」不是踩地雷的盤面大小。</translation>
    </message>
    <message>
        <source>The link&apos;s mines must be written with 0 to 9 and a to v.</source>
        <translation>連結裡的地雷只能用 0 到 9 和 a 到 v 來寫。</translation>
    </message>
    <message>
        <source>This ID from Simon Tatham&apos;s Mines holds no mines yet. Open a cell there, then copy the game ID, not the random seed.</source>
        <translation>這個 Simon Tatham&apos;s Mines 的 ID 裡還沒有地雷。請先在那裡點開一格，再複製遊戲 ID，而不是亂數種子。</translation>
    </message>
    <message>
        <source>The game ID is damaged: its first cell does not fit its mines.</source>
        <translation>遊戲 ID 已損壞：它的第一格與地雷的位置不符。</translation>
    </message>
    <message>
        <source>It is an EVFS collection of replays from Metasweeper, which Puzzlebox does not support. Save each game there as EVF.</source>
        <translation>它是 Metasweeper 的 EVFS 重播集，Puzzlebox 不支援。請在那裡把每一局分別存成 EVF。</translation>
    </message>
    <message>
        <source>Write one character for each cell.</source>
        <translation>每一格請只寫一個字元。</translation>
    </message>
    <message>
        <source>Write %1 for a mine and %2 for a safe cell.</source>
        <translation>地雷請寫 %1，安全格請寫 %2。</translation>
    </message>
    <message>
        <source>The count of the mines around it is %1.</source>
        <translation>它周圍的地雷數是 %1。</translation>
    </message>
    <message>
        <source>A replay file cannot hold hide-and-seek. Save it as a Puzzlebox game.</source>
        <translation>錄影檔存不了捉迷藏。請儲存為 Puzzlebox 遊戲。</translation>
    </message>
    <message>
        <source>The picture may be of Minesweeper, but it shows no number yet.</source>
        <translation>這張圖片可能是踩地雷，但上面還沒有數字。</translation>
    </message>
    <message>
        <source>The picture looks like Minesweeper, but a screenshot can have at most %1 cells a side.</source>
        <translation>這張圖片像是踩地雷，但截圖每邊最多只能有 %1 格。</translation>
    </message>
    <message>
        <source>The picture looks like Minesweeper, but its numbers are too small to read. Make the board larger, and take it again.</source>
        <translation>這張圖片像是踩地雷，但數字太小，看不清楚。請把盤面放大後重新截圖。</translation>
    </message>
    <message>
        <source>The picture looks like Minesweeper, but it cuts off part of the board.</source>
        <translation>這張圖片像是踩地雷，但盤面沒有截完整。</translation>
    </message>
    <message>
        <source>The picture looks like Minesweeper, but too many of its cells are unclear or break the rules. Take a sharp screenshot of the whole board, with nothing over it.</source>
        <translation>這張圖片像是踩地雷，但有太多格子看不清楚或不符合規則。請截一張清晰、完整、沒有被遮住的盤面。</translation>
    </message>
    <message>
        <source>The size in the header is not the position&apos;s, which is %1.</source>
        <translation>開頭寫的大小與局面不符，局面是 %1。</translation>
    </message>
    <message>
        <source>Many of its numbers are larger than the covered cells around them allow, so it is not a position.</source>
        <translation>它有許多數字比周圍未翻開的格子還多，所以不是踩地雷的局面。</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %1×%1 cells.</source>
        <translation>盤面超過了 %1×%1 格的上限。</translation>
    </message>
    <message>
        <source>It is a board from Metasweeper, but neither its [real] nor its [view] has the rows, columns and mines that its header says.</source>
        <translation>它是 Metasweeper 的盤面，但 [real] 和 [view] 都與開頭寫的列數、欄數和地雷數不符。</translation>
    </message>
    <message>
        <source>It holds two boards. Keep only the start: the goal is always the tiles in order, with the gap last.</source>
        <translation>它包含兩個盤面。請只留下起始盤面：目標一律是方塊依序排好、空位在最後。</translation>
    </message>
    <message>
        <source>This line may be a row of the board. Write only tiles on it.</source>
        <translation>這一行可能是盤面的一列。請在這一行只寫方塊。</translation>
    </message>
    <message>
        <source>It is not a picture that Puzzlebox can read. Use PNG, JPEG, BMP, GIF or SVG.</source>
        <translation>它不是 Puzzlebox 能讀取的圖片。請使用 PNG、JPEG、BMP、GIF 或 SVG。</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>one mine</source>
        <translation>1 顆地雷</translation>
    </message>
    <message>
        <source>%1 mines</source>
        <translation> %1 顆地雷</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>位於 %2 的「%1」</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>數字「%1」</translation>
    </message>
    <message>
        <source>the numbers at %1</source>
        <translation>位於 %1 的數字</translation>
    </message>
    <message>
        <source>the ringed numbers</source>
        <translation>圈起來的數字</translation>
    </message>
    <message>
        <source>one more mine</source>
        <translation>1 顆地雷</translation>
    </message>
    <message>
        <source>%1 more mines</source>
        <translation>%1 顆地雷</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>看一個數字</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>數地雷</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>安全：%1。</translation>
    </message>
    <message>
        <source>Mined: %1.</source>
        <translation>是地雷：%1。</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>不到 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>超過 99%</translation>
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
        <translation>起始格一定安全，現在還不用推理。</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>猜一格</translation>
    </message>
    <message>
        <source>There is nothing left to open.</source>
        <translation>沒有可翻開的格子了。</translation>
    </message>
    <message>
        <source>A forced guess, at %1</source>
        <translation>只能猜，機率 %1</translation>
    </message>
    <message>
        <source>A guess, at about %1</source>
        <translation>猜了一格，機率約 %1</translation>
    </message>
    <message>
        <source>No safe cell was found in this tangled position; that one&apos;s chance of a mine is estimated at %1.</source>
        <translation>局面太複雜，找不到安全格；那一格是地雷的機率估計為 %1。</translation>
    </message>
    <message>
        <source>A mine that could have been seen</source>
        <translation>本來看得出來的地雷</translation>
    </message>
    <message>
        <source>That cell was certain to be a mine.</source>
        <translation>那一格一定是地雷。</translation>
    </message>
    <message>
        <source>A guess while a cell was safe</source>
        <translation>有安全格時卻猜了</translation>
    </message>
    <message>
        <source>It is the marked start.</source>
        <translation>它是標示的起始格。</translation>
    </message>
    <message>
        <source>Besides the mines that are marked, the whole board has %1 left.</source>
        <translation>除了已經標出的地雷，整個盤面還剩 %1。</translation>
    </message>
    <message>
        <source>The whole board has %1 left to find.</source>
        <translation>整個盤面還有 %1沒找到。</translation>
    </message>
    <message>
        <source>the whole board</source>
        <translation>整個盤面</translation>
    </message>
    <message>
        <source>%1 touches no mine, so all the cells around it are safe.</source>
        <translation>%1旁邊沒有地雷，所以它周圍的格子都安全。</translation>
    </message>
    <message>
        <source>%1 already touches %2, so the other cells around it are safe.</source>
        <translation>%1旁邊已經有 %2，數量夠了，所以它周圍其餘的格子都安全。</translation>
    </message>
    <message>
        <source>%1 needs %2, and only one cell around it is left to hold it.</source>
        <translation>%1還差 %2，而它周圍只剩一格，地雷只能在那裡。</translation>
    </message>
    <message>
        <source>%1 needs %2 and has just that many cells left, so they are all mines.</source>
        <translation>%1還差 %2，它周圍也剛好只剩這麼多格，所以全都是地雷。</translation>
    </message>
    <message>
        <source>%1 already touches %2, so it needs %3.</source>
        <translation>%1旁邊已經有 %2，所以還差 %3。</translation>
    </message>
    <message>
        <source>%1 That makes at least %2 so far.</source>
        <translation>%1加上前面的，至少有 %2了。</translation>
    </message>
    <message>
        <source>With at most %1 in %2, %3 must have at least %4 in %5.</source>
        <translation>%2裡最多有 %1，那麼要湊足%3的地雷，%5裡至少得有 %4。</translation>
    </message>
    <message>
        <source>With at least %1 in %2, %3 can have at most %4 in %5.</source>
        <translation>%2裡至少有 %1，那麼對%3來說，%5裡最多只能有 %4。</translation>
    </message>
    <message>
        <source>%1 needs just %2, so at most %3 can be in %4.</source>
        <translation>%1只差 %2，所以%4裡最多有 %3。</translation>
    </message>
    <message>
        <source>%1 needs %2, and has room only in %3.</source>
        <translation>%1還差 %2，而且只可能在%3裡。</translation>
    </message>
    <message>
        <source>Just that many cells are left, so they are all mines.</source>
        <translation>剩下的格子剛好也是這麼多，所以全都是地雷。</translation>
    </message>
    <message>
        <source>Every mine has been found, so all the other cells are safe.</source>
        <translation>地雷已經全找到了，所以其餘的格子都安全。</translation>
    </message>
    <message>
        <source>That puts all the mines that are left in %1, so every other cell is safe.</source>
        <translation>這樣，剩下的地雷就全在%1裡了，所以其餘的格子都安全。</translation>
    </message>
    <message>
        <source>%1 gets %2 from %3 and needs no more, so the other cells around it are safe.</source>
        <translation>%1還差的 %2就在%3裡，所以它周圍其餘的格子都安全。</translation>
    </message>
    <message>
        <source>%1 needs %2 and gets at most %3 from %4, so all its other cells are mines.</source>
        <translation>%1還差 %2，而%4裡最多只有 %3，所以它剩下的格子全都是地雷。</translation>
    </message>
    <message>
        <source>Now each %1 has its mine, so the other cells around them are safe.</source>
        <translation>現在兩個 %1 的地雷都找到了，所以它們周圍其餘的格子都安全。</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every way to satisfy %1 puts a mine in %2.</source>
        <translation>情況太多，就不一一列出來了。不管地雷怎麼放，只要符合%1，%2就一定是地雷。</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no way to satisfy %1 puts a mine in %2.</source>
        <translation>情況太多，就不一一列出來了。不管地雷怎麼放，只要符合%1，%2就一定不是地雷。</translation>
    </message>
    <message>
        <source>So the cell that we began with cannot be safe: it is a mine.</source>
        <translation>所以，我們一開始看的那一格不可能安全，它就是地雷。</translation>
    </message>
    <message>
        <source>So the cell that we began with cannot be a mine: it is safe.</source>
        <translation>所以，我們一開始看的那一格不可能是地雷，它是安全的。</translation>
    </message>
    <message>
        <source>To go on, try a mine in %1 as well.</source>
        <translation>要繼續往下推，我們再假設%1是地雷。</translation>
    </message>
    <message>
        <source>What if %1 were a mine?</source>
        <translation>假如%1是地雷，會怎麼樣呢？</translation>
    </message>
    <message>
        <source>What if %1 were safe?</source>
        <translation>假如%1是安全的，會怎麼樣呢？</translation>
    </message>
    <message>
        <source>Then %1 would need every cell that it has left: %2 would be mined.</source>
        <translation>那麼%1剩下的格子得全是地雷才夠，%2就是地雷了。</translation>
    </message>
    <message>
        <source>Then %1 would have all its mines: %2 would be safe.</source>
        <translation>那麼%1的地雷就夠了，%2就是安全的。</translation>
    </message>
    <message>
        <source>That try failed, so %1 would have to be safe.</source>
        <translation>剛才這個假設行不通，那麼%1就只能是安全的。</translation>
    </message>
    <message>
        <source>But then %1 would need more mines than are left.</source>
        <translation>可是這樣一來，%1需要的地雷就比剩餘地雷數還多了。</translation>
    </message>
    <message>
        <source>But then %1 would leave more mines over than the other cells can hold.</source>
        <translation>可是這樣一來，扣掉%1用到的地雷，剩下的地雷在別的格子裡就放不下了。</translation>
    </message>
    <message>
        <source>But then %1 would have too many mines.</source>
        <translation>可是這樣一來，%1的地雷就太多了。</translation>
    </message>
    <message>
        <source>But then %1 would have too few cells left for its mines.</source>
        <translation>可是這樣一來，%1剩下的格子就不夠放地雷了。</translation>
    </message>
    <message>
        <source>Look at %1. Does it need any more mines?</source>
        <translation>看看%1，它周圍還缺地雷嗎？</translation>
    </message>
    <message>
        <source>Look at the marked numbers together. Which cells do they share?</source>
        <translation>把標出的數字放在一起看。哪些格子是它們共有的？</translation>
    </message>
    <message>
        <source>The flag on %1 is wrong. Can you see why?</source>
        <translation>%1上的旗子插錯了。你看得出為什麼嗎？</translation>
    </message>
    <message>
        <source>Your best guess is %1: its chance of a mine is %2.</source>
        <translation>最值得猜的是%1，它是地雷的機率：%2。</translation>
    </message>
    <message>
        <source>Your best guess seems to be %1: its chance of a mine is about %2.</source>
        <translation>看起來最值得猜的是%1，估計它是地雷的機率：%2。</translation>
    </message>
    <message>
        <source>Your best guess is %1, with a risk of %2. Another cell risks only %3, but would help you less.</source>
        <translation>最值得猜的是%1（踩雷機率 %2）。另有一格風險更低（%3），但翻開後幫助沒這麼大。</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so you have to guess.</source>
        <translation>沒有哪一格一定安全，只能猜了。</translation>
    </message>
    <message>
        <source>No safe cell was found, but this position is too tangled to be sure.</source>
        <translation>沒找到安全格，不過這個局面太複雜，也不能斷定就沒有。</translation>
    </message>
    <message>
        <source>A chord on a wrong flag</source>
        <translation>插錯旗子後按了雙鍵</translation>
    </message>
    <message>
        <source>The crossed-out flag was on a cell that was sure to be safe, so the chord opened the real mine.</source>
        <translation>打叉的那面旗子插在一定安全的格子上，所以雙鍵翻開了真正的地雷。</translation>
    </message>
    <message>
        <source>The cell that blew up was sure to be a mine, so the flags that the chord trusted could not all be right.</source>
        <translation>爆炸的那一格本來就推得出是地雷，所以按雙鍵時，周圍的旗子一定有插錯的。</translation>
    </message>
    <message>
        <source>The crossed-out flag was a guess, while the %1 ticked cell was sure to be safe.</source>
        <translation>打叉的那面旗子是猜的，其實%1打勾的格子一定安全。</translation>
    </message>
    <message>
        <source>That was a guess, while the %1 ticked cell was sure to be safe.</source>
        <translation>這一步是猜的，其實%1打勾的格子一定安全。</translation>
    </message>
    <message>
        <source>No cell was sure to be safe. The crossed-out flag was a guess, and the chord trusted it.</source>
        <translation>當時沒有哪一格一定安全。打叉的那面旗子是猜的，雙鍵卻把它當真了。</translation>
    </message>
    <message>
        <source>You had to guess, and you chose right: that was the best guess, with a risk of %1.</source>
        <translation>當時只能猜，你沒選錯：那就是最值得猜的一格，踩雷機率 %1。</translation>
    </message>
    <message>
        <source>You had to guess. That cell&apos;s risk was %1, and the best guess, %2, had %3.</source>
        <translation>當時只能猜。你選的那一格踩雷機率 %1，而最值得猜的是%2，踩雷機率 %3。</translation>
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
        <translation>為什麼是地雷</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>為什麼安全</translation>
    </message>
    <message>
        <source>ringed %1</source>
        <translation>圓圈裡的 %1</translation>
    </message>
    <message>
        <source>boxed %1</source>
        <translation>方框裡的 %1</translation>
    </message>
    <message>
        <source>the %1 striped cells</source>
        <translation>%1條紋格子</translation>
    </message>
    <message>
        <source>the %1 yellow cell</source>
        <translation>%1黃色格子</translation>
    </message>
    <message>
        <source>the %1 yellow cells</source>
        <translation>這些%1黃色格子</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>減法定式</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>看兩個數字</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>連鎖推理</translation>
    </message>
    <message>
        <source>A guess that had to be made</source>
        <translation>不得不猜的一步</translation>
    </message>
    <message>
        <source>%1 seconds on this move</source>
        <translation>這一步花了 %1 秒</translation>
    </message>
    <message>
        <source>A click that did nothing</source>
        <translation>一次無效點擊</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>猜雷</translation>
    </message>
    <message>
        <source>Since the last move</source>
        <translation>最後一步之後</translation>
    </message>
    <message>
        <source>You let go of the button outside the board.</source>
        <translation>放開滑鼠時，游標已經在盤面外了。</translation>
    </message>
    <message>
        <source>This cell had a flag, so it could not be opened.</source>
        <translation>這一格插著旗子，所以翻不開。</translation>
    </message>
    <message>
        <source>A chord works only on a number.</source>
        <translation>雙鍵只對數字有效。</translation>
    </message>
    <message>
        <source>This cell was already open, with nothing left to open around it.</source>
        <translation>這一格已經翻開，周圍也沒有可翻的格子了。</translation>
    </message>
    <message>
        <source>This cell was already open. A chord would have opened the cells around it.</source>
        <translation>這一格已經翻開了。按雙鍵才能翻開它周圍的格子。</translation>
    </message>
    <message>
        <source>This cell was already open, and the flags around it did not match its number.</source>
        <translation>這一格已經翻開，而周圍的旗子數和它的數字對不上。</translation>
    </message>
    <message>
        <source>You got it right. The way to see it: %1.</source>
        <translation>你點對了。這裡的思路是：%1。</translation>
    </message>
    <message>
        <source>This chord hit a mine, because you had flagged %1 by mistake.</source>
        <translation>這次雙鍵踩到了地雷，因為你在%1上插錯了旗子。</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>有圓圈</translation>
    </message>
    <message>
        <source>Boxed</source>
        <translation>有方框</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Striped</source>
        <translation>條紋</translation>
    </message>
    <message>
        <source>Assumed to be a mine</source>
        <translation>假設是地雷</translation>
    </message>
    <message>
        <source>Assumed to be safe</source>
        <translation>假設安全</translation>
    </message>
    <message>
        <source>Certainly a mine</source>
        <translation>一定是地雷</translation>
    </message>
    <message>
        <source>Certainly safe</source>
        <translation>一定安全</translation>
    </message>
    <message>
        <source>You had to guess, and you chose well: at %1, that cell was at least as safe as the best guess.</source>
        <translation>當時只能猜，你選得不錯：那一格踩雷機率 %1，不比最值得猜的那格危險。</translation>
    </message>
    <message>
        <source>With at most %1 in %2, %3 must have at least %4 in %5, even if its other cells are all mines.</source>
        <translation>%2裡最多有 %1。就算%3周圍其餘的格子全是地雷，%5裡也至少得有 %4。</translation>
    </message>
    <message>
        <source>%1 needs %2 and its other cells can hold only %3, so at least %4 must be in %5.</source>
        <translation>%1還差 %2，但它周圍其餘的格子最多只放得下 %3，所以%5裡至少有 %4。</translation>
    </message>
    <message>
        <source>%1 needs %2 and gets at most %3 from %4, so its last cell is a mine.</source>
        <translation>%1還差 %2，而%4裡最多只有 %3，所以它剩下的那一格一定是地雷。</translation>
    </message>
    <message>
        <source>Read the other way, %1 and %2 show a second mine for the same reason.</source>
        <translation>再反過來看%1和%2，同樣的道理，又能找出一顆地雷。</translation>
    </message>
    <message>
        <source>Check the mine count. Are any mines left to find, and where?</source>
        <translation>看看地雷總數：還有沒找到的地雷嗎？它們只能在哪裡？</translation>
    </message>
    <message>
        <source>the blank cell %1</source>
        <translation>空白格「%1」</translation>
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
        <translation>顯示解答(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Journey</source>
        <translation>闖關(&amp;J)</translation>
    </message>
    <message>
        <source>Journey &amp;Map…</source>
        <translation>闖關地圖(&amp;M)…</translation>
    </message>
    <message>
        <source>Wait a step (Space)</source>
        <translation>等一步（空白鍵）</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>闖關</translation>
    </message>
    <message>
        <source>Being &amp;Built</source>
        <translation>產生過程(&amp;B)</translation>
    </message>
    <message>
        <source>Being &amp;Solved</source>
        <translation>求解過程(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Kind of Maze…</source>
        <translation>迷宮類型(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Watch It</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Thin lines</source>
        <translation>細線</translation>
    </message>
    <message>
        <source>Solid blocks</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Show a small map of a large maze</source>
        <translation>大迷宮顯示小地圖</translation>
    </message>
    <message>
        <source>A key runs to the next junction</source>
        <translation>按一下方向鍵就走到下個路口</translation>
    </message>
</context>
<context>
    <name>MazeModule</name>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Use the arrows or WASD, and hold a key to keep going. With Shift a key runs to the next junction. Q, E, Z and C go diagonally. Where a key could mean two ways, press one across it to choose.</source>
        <translation>用方向鍵或 WASD 走，按住不放就一直走。同時按 Shift 會直達下一個路口。Q、E、Z、C 走斜向。一個鍵有兩條路可走時，再按與它垂直的鍵來選擇。</translation>
    </message>
    <message>
        <source>A key opens the door of the same shape and colour. Enemies step when you do, and only send you back a little. Space, or a click on yourself, waits a step.</source>
        <translation>鑰匙能打開形狀和顏色相同的門。你走一步，敵人才走一步，碰上了也只會退回一小段。按空白鍵或點自己可以等一步。</translation>
    </message>
    <message>
        <source>With a mouse, drag along the path, or click a place straight ahead. With a finger, draw the way, or swipe to run to the next junction.</source>
        <translation>用滑鼠時，沿著路拖曳，或按一下直走能到的地方。用手指時，把路畫出來，或輕輕一滑，直接跑到下一個路口。</translation>
    </message>
    <message>
        <source>Level &gt; Journey brings in one new thing at a time.</source>
        <translation>「難度 &gt; 闖關」會逐關加入新玩法。</translation>
    </message>
    <message>
        <source>Find the way from the traveller to the goal. Level &gt; Kind of Maze has scenes, winding paths, bridges and hidden pictures.</source>
        <translation>幫小主角找到終點。在「難度 &gt; 迷宮類型」裡有場景、彎彎路、小橋和隱藏圖案。</translation>
    </message>
</context>
<context>
    <name>MazeText</name>
    <message>
        <source>Choose a Picture with a Dark Shape</source>
        <translation>選擇一張有深色圖形的圖片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>圖片 (%1)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>A name or a word</source>
        <translation>名字或詞語</translation>
    </message>
    <message>
        <source>My own picture</source>
        <translation>我自己的圖片</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>選擇圖片…</translation>
    </message>
    <message>
        <source>The text for a mask can have at most %1 letters.</source>
        <translation>用作輪廓的文字最多 %1 個字。</translation>
    </message>
    <message>
        <source>No installed font has the letter “%1”. Install one that does.</source>
        <translation>已安裝的字型都沒有「%1」這個字。請安裝包含它的字型。</translation>
    </message>
    <message>
        <source>The mask is empty. Type a name or a word for it.</source>
        <translation>輪廓是空的。請輸入名字或詞語。</translation>
    </message>
    <message>
        <source>There is no mask “%1”. Give a picture&apos;s file, text:WORDS, or one of: %2.</source>
        <translation>沒有「%1」這個輪廓。請提供圖片檔案、text:文字，或下列之一：%2。</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>愛心</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小貓</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小魚</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐龍</translation>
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
        <translation>大樹</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Choose a picture for the mask. The maze takes the shape of its dark part.</source>
        <translation>請為輪廓選一張圖片。迷宮取圖中深色部分的形狀。</translation>
    </message>
    <message>
        <source>A maze of %1 has no room for that many keys, enemies and stars. Choose a larger size or fewer of them.</source>
        <translation>%1 的迷宮放不下這麼多鑰匙、敵人和星星。請加大尺寸或減少數量。</translation>
    </message>
    <message>
        <source>Eller and recursive division work on square cells only. Choose square cells or another generator.</source>
        <translation>Eller 演算法和遞迴分割只適用於方格。請改用方格或其他演算法。</translation>
    </message>
    <message>
        <source>This level has no room for that many keys, enemies and stars. Choose a harder level or fewer of them.</source>
        <translation>這個難度放不下這麼多鑰匙、敵人和星星。請提高難度或減少數量。</translation>
    </message>
    <message>
        <source>No maze of %1 with these options came out at this level. Choose another size, or leave the level out.</source>
        <translation>依這些選項，%1 的迷宮達不到這個難度。請換個尺寸，或不指定難度。</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六邊形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Long winding corridors and few choices.</source>
        <translation>通道又長又彎，岔路少。</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal 演算法</translation>
    </message>
    <message>
        <source>Many short dead ends and a choice at every turn.</source>
        <translation>短死路很多，處處要選擇。</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim 演算法</translation>
    </message>
    <message>
        <source>Bushy, with a fairly direct way through.</source>
        <translation>岔路又多又密，正路比較直。</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson 演算法</translation>
    </message>
    <message>
        <source>No habits at all: any maze is as likely as any other.</source>
        <translation>完全隨機：每種迷宮出現的機會都一樣。</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller 演算法</translation>
    </message>
    <message>
        <source>Woven row by row. Square cells only.</source>
        <translation>一列一列織成。只適用於方格。</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>搜尋續挖法</translation>
    </message>
    <message>
        <source>Long corridors with long wrong turns.</source>
        <translation>通道長，走錯了也要走很遠。</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>遞迴分割</translation>
    </message>
    <message>
        <source>Rooms within rooms, behind long straight walls. Square cells only.</source>
        <translation>長長的直牆，房間裡還有房間。只適用於方格。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>演算法</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪廓</translation>
    </message>
    <message>
        <source>Loops (%)</source>
        <translation>環路（%）</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵人</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷霧</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>On</source>
        <translation>開</translation>
    </message>
    <message>
        <source>Journey level</source>
        <translation>闖關關卡</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>輪廓</translation>
    </message>
    <message>
        <source>loops %1%</source>
        <translation>環路 %1%</translation>
    </message>
    <message>
        <source>stars: %1</source>
        <translation>星星：%1</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>鑰匙：%1</translation>
    </message>
    <message>
        <source>enemies: %1</source>
        <translation>敵人：%1</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>迷霧</translation>
    </message>
    <message>
        <source>no fog</source>
        <translation>無迷霧</translation>
    </message>
    <message>
        <source>The mask is damaged. Choose it again.</source>
        <translation>輪廓已損毀，請重新選擇。</translation>
    </message>
    <message>
        <source>The mask is empty. The maze takes the shape of its dark part, and it has none.</source>
        <translation>輪廓是空的。迷宮取圖中深色部分的形狀，而這張圖沒有深色部分。</translation>
    </message>
    <message>
        <source>The mask is too fine for a maze of %1. Choose a larger size or a bolder mask.</source>
        <translation>輪廓對 %1 的迷宮來說太細了。請加大尺寸或換個粗一點的輪廓。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>A circle has as many rings as rows. Columns do not count.</source>
        <translation>圓形的圈數等於列數，欄數沒有作用。</translation>
    </message>
    <message>
        <source>The mask “%1” has not been read.</source>
        <translation>輪廓「%1」尚未讀取。</translation>
    </message>
    <message>
        <source>Journey %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>The maze&apos;s “columns” and “rows” must be whole numbers from 2 to %1.</source>
        <translation>迷宮的「columns」和「rows」必須是 2 到 %1 之間的整數。</translation>
    </message>
    <message>
        <source>The maze&apos;s “%1” must hold exactly %2 bits in Base64.</source>
        <translation>迷宮的「%1」必須是剛好 %2 位元的 Base64 資料。</translation>
    </message>
    <message>
        <source>The maze&apos;s “%1” must be a list of %2 to %3 cells.</source>
        <translation>迷宮的「%1」必須是含 %2 到 %3 個格子的清單。</translation>
    </message>
    <message>
        <source>Entry %1 of the maze&apos;s “%2” is not one of its cells.</source>
        <translation>迷宮「%2」的第 %1 項不是迷宮裡的格子。</translation>
    </message>
    <message>
        <source>The maze&apos;s “start” is not one of its cells.</source>
        <translation>迷宮的「start」不是迷宮裡的格子。</translation>
    </message>
    <message>
        <source>The maze must have as many “keys” as “doors”.</source>
        <translation>迷宮的「keys」和「doors」數量必須相同。</translation>
    </message>
    <message>
        <source>Cell %1 of the maze holds two things.</source>
        <translation>迷宮的第 %1 格放了兩樣東西。</translation>
    </message>
    <message>
        <source>The maze&apos;s “enemies” must be a list of at most %1 rounds.</source>
        <translation>迷宮的「enemies」必須是最多 %1 條巡邏路線的清單。</translation>
    </message>
    <message>
        <source>Enemy %1 walks through a wall.</source>
        <translation>第 %1 個敵人穿過了牆。</translation>
    </message>
    <message>
        <source>Enemy %1 walks over the start.</source>
        <translation>第 %1 個敵人經過了起點。</translation>
    </message>
    <message>
        <source>The maze&apos;s “fog” must be true or false.</source>
        <translation>迷宮的「fog」必須是 true 或 false。</translation>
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
        <translation>%1（鎖著的門）</translation>
    </message>
    <message>
        <source>%1 (an enemy)</source>
        <translation>%1（敵人）</translation>
    </message>
    <message>
        <source>%1 (the goal)</source>
        <translation>%1（終點）</translation>
    </message>
    <message>
        <source>%1 (a key)</source>
        <translation>%1（鑰匙）</translation>
    </message>
    <message>
        <source>%1 (a star)</source>
        <translation>%1（星星）</translation>
    </message>
    <message>
        <source>%1 (the way back)</source>
        <translation>%1（來時的路）</translation>
    </message>
    <message>
        <source>You are at the goal.</source>
        <translation>你已抵達終點。</translation>
    </message>
    <message>
        <source>Open ways: %1. The goal lies %2.</source>
        <translation>可走的方向：%1。終點在%2方。</translation>
    </message>
    <message>
        <source>Three stars are hidden off the way. Fetch them before the goal.</source>
        <translation>岔路上藏著三顆星星。到終點前把它們拿到手吧。</translation>
    </message>
    <message>
        <source>Hexagons have six ways out. Where Up or Down could mean two of them, press Left or Right next.</source>
        <translation>六邊形有六個方向。按上或下有兩條路可走時，再按左或右。</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>輪廓</translation>
    </message>
    <message>
        <source>Mazes can have the shape of a picture.</source>
        <translation>迷宮也可以是圖畫的形狀。</translation>
    </message>
    <message>
        <source>A door bars the way. Find the key with the same shape and colour.</source>
        <translation>一扇門擋住了去路。去找形狀和顏色都一樣的鑰匙。</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>This maze is round. Find the way to its middle.</source>
        <translation>這個迷宮是圓的。找路走到正中間。</translation>
    </message>
    <message>
        <source>The snail steps when you do. Step aside to let it pass. To wait a step, press Space or click yourself.</source>
        <translation>你走一步，蝸牛也走一步。躲到一旁讓牠過去。想等一步，就按空白鍵或點自己。</translation>
    </message>
    <message>
        <source>Triangles have three ways out.</source>
        <translation>三角形有三個方向。</translation>
    </message>
    <message>
        <source>Fog hides what you have not seen yet.</source>
        <translation>還沒看到的地方被迷霧遮著。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>環路</translation>
    </message>
    <message>
        <source>There can be more than one way now. Which is the shortest?</source>
        <translation>現在可能不只一條路了。哪一條最短？</translation>
    </message>
    <message>
        <source>Rabbit and Carrot</source>
        <translation>兔子和紅蘿蔔</translation>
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
        <translation>老鼠和起司</translation>
    </message>
    <message>
        <source>Plain Blue and Red</source>
        <translation>藍點和紅點</translation>
    </message>
    <message>
        <source>First</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>專家</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>故事場景</translation>
    </message>
    <message>
        <source>A picture with a story, and the maze is part of it.</source>
        <translation>一幅畫，一個小故事，迷宮就在畫裡。</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>彎彎路</translation>
    </message>
    <message>
        <source>Curved paths that fill any outline.</source>
        <translation>彎彎曲曲的小路，什麼輪廓都能鋪滿。</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>小橋</translation>
    </message>
    <message>
        <source>Winding paths that pass over and under each other.</source>
        <translation>彎彎的小路，一下子過橋，一下子鑽到橋下。</translation>
    </message>
    <message>
        <source>Hidden picture</source>
        <translation>隱藏圖案</translation>
    </message>
    <message>
        <source>The way through draws a picture.</source>
        <translation>走對了路，就畫出一幅畫。</translation>
    </message>
    <message>
        <source>The classic maze, with four ways to go.</source>
        <translation>經典迷宮，上下左右四個方向。</translation>
    </message>
    <message>
        <source>A honeycomb, with six ways to go.</source>
        <translation>像蜂窩一樣，有六個方向。</translation>
    </message>
    <message>
        <source>Zigzags and sharp corners.</source>
        <translation>左彎右拐，到處是尖角。</translation>
    </message>
    <message>
        <source>Ring after ring, in to the middle.</source>
        <translation>一圈又一圈，走到正中間。</translation>
    </message>
    <message>
        <source>No outline</source>
        <translation>無輪廓</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>A different one in each game.</source>
        <translation>每局換一個。</translation>
    </message>
    <message>
        <source>The winding maze has no room for that many bridges, keys, enemies and stars. Choose a larger maze or fewer of them.</source>
        <translation>這個彎彎路迷宮放不下這麼多小橋、鑰匙、敵人和星星。請把迷宮調大，或少放一些。</translation>
    </message>
    <message>
        <source>The picture has no room for winding paths this wide. Choose a larger maze or a bolder outline.</source>
        <translation>這張圖裡放不下這麼寬的彎彎路。請把迷宮調大，或選粗一點的輪廓。</translation>
    </message>
    <message>
        <source>A scene has an outline of its own. Choose a scene or an outline.</source>
        <translation>場景本身就有輪廓。場景和輪廓請只選一個。</translation>
    </message>
    <message>
        <source>A winding maze has at most %1 columns and rows.</source>
        <translation>彎彎路迷宮的欄數和列數最多都是 %1。</translation>
    </message>
    <message>
        <source>A hidden picture needs square cells. Choose those, or leave the picture out.</source>
        <translation>隱藏圖案只能用方格迷宮。請選方格，或不用隱藏圖案。</translation>
    </message>
    <message>
        <source>A hidden picture needs a maze with only one route. Leave out the loops.</source>
        <translation>隱藏圖案迷宮只能有一條路走得通。請去掉環路。</translation>
    </message>
    <message>
        <source>Scenes and bridges need winding paths. Choose that shape, or leave the shape out.</source>
        <translation>場景和小橋只能用在彎彎路上。請把形狀選為彎彎路，或不指定形狀。</translation>
    </message>
    <message>
        <source>The picture is too fine to hide in this maze. Choose a bolder one.</source>
        <translation>這幅畫太細了，藏不進這個迷宮。請選線條粗一點的。</translation>
    </message>
    <message>
        <source>A maze of %1 is too small to hide this picture. It needs about %2.</source>
        <translation>%1 的迷宮太小，藏不下這幅畫，大約需要 %2。</translation>
    </message>
    <message>
        <source>Any scene</source>
        <translation>隨機場景</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>hidden picture</source>
        <translation>隱藏圖案</translation>
    </message>
    <message>
        <source>bridges: %1</source>
        <translation>小橋：%1</translation>
    </message>
    <message>
        <source>A hidden picture needs a whole maze of its own. Leave out the outline or the Journey level.</source>
        <translation>隱藏圖案要單獨用到整個迷宮。請去掉輪廓或闖關關卡。</translation>
    </message>
    <message>
        <source>A hidden picture has its own generator. Leave the generator out.</source>
        <translation>隱藏圖案有專用的演算法。請不要指定演算法。</translation>
    </message>
    <message>
        <source>Winding paths have a generator of their own. Leave the generator out.</source>
        <translation>彎彎路有專用的演算法。請不要指定演算法。</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>大蘋果</translation>
    </message>
    <message>
        <source>Munch through the apple to the leaf.</source>
        <translation>一口接一口，啃過蘋果去找葉子。</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>熱氣球</translation>
    </message>
    <message>
        <source>Fly through the balloon to the nest.</source>
        <translation>穿過熱氣球，飛回鳥巢。</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <translation>竹林</translation>
    </message>
    <message>
        <source>Help the panda find the basket of bamboo.</source>
        <translation>幫貓熊找到那籃竹子。</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>沙灘</translation>
    </message>
    <message>
        <source>Help the crab find the sandcastle.</source>
        <translation>幫小螃蟹找到沙堡。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>地洞</translation>
    </message>
    <message>
        <source>Help the sleepy mole find its bed.</source>
        <translation>小鼴鼠想睡了，幫牠找到小床。</translation>
    </message>
    <message>
        <source>Birthday Cake</source>
        <translation>生日蛋糕</translation>
    </message>
    <message>
        <source>Help the ant climb the cake to the cherry.</source>
        <translation>幫小螞蟻爬上蛋糕，找到櫻桃。</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Lead the knight through the castle to the crown.</source>
        <translation>帶小騎士穿過城堡，找到王冠。</translation>
    </message>
    <message>
        <source>Big Cat</source>
        <translation>大貓咪</translation>
    </message>
    <message>
        <source>Help the kitten find the ball of wool.</source>
        <translation>幫小貓找到毛線球。</translation>
    </message>
    <message>
        <source>Big Cheese</source>
        <translation>大起司</translation>
    </message>
    <message>
        <source>Nibble through the cheese to the mouse hole.</source>
        <translation>幫小老鼠啃過起司，鑽回洞裡。</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Lead the thirsty camel to the oasis.</source>
        <translation>駱駝口渴了，帶牠找到綠洲。</translation>
    </message>
    <message>
        <source>Help the little dinosaur find the egg.</source>
        <translation>幫小恐龍找到恐龍蛋。</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Climb over the elephant to the bananas.</source>
        <translation>爬過大象，去拿香蕉。</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>農場</translation>
    </message>
    <message>
        <source>Drive the tractor home to the barn.</source>
        <translation>把曳引機開回穀倉。</translation>
    </message>
    <message>
        <source>Autumn Wood</source>
        <translation>秋天的樹林</translation>
    </message>
    <message>
        <source>Help the hedgehog find the big red toadstool.</source>
        <translation>幫小刺蝟找到大紅蘑菇。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Hop through the garden to the carrot.</source>
        <translation>蹦蹦跳跳，穿過花園去找紅蘿蔔。</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>蜂窩</translation>
    </message>
    <message>
        <source>Buzz through the hive to the honey.</source>
        <translation>嗡嗡嗡，飛過蜂窩去找蜂蜜。</translation>
    </message>
    <message>
        <source>Treasure Island</source>
        <translation>金銀島</translation>
    </message>
    <message>
        <source>Help the pirate find the treasure.</source>
        <translation>幫小海盜找到寶藏。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>貓頭鷹</translation>
    </message>
    <message>
        <source>Help the firefly past the owl to the lantern.</source>
        <translation>幫螢火蟲飛過貓頭鷹，找到燈籠。</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>Help the duckling swim to its mother.</source>
        <translation>幫小鴨子游到媽媽身邊。</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>鐵路</translation>
    </message>
    <message>
        <source>Drive the train to the station.</source>
        <translation>把小火車開進車站。</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>Take the plug through the robot to the battery.</source>
        <translation>帶著插頭穿過機器人，接上電池。</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Help the penguin slide home to the igloo.</source>
        <translation>幫小企鵝滑回冰屋。</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Help the robin through the snowman to the present.</source>
        <translation>幫小鳥走出雪人迷宮，找到禮物。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>太空</translation>
    </message>
    <message>
        <source>Fly the rocket to the planet with the ring.</source>
        <translation>開著火箭，飛到有光環的星球。</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>小鎮</translation>
    </message>
    <message>
        <source>Drive the car through the town and home.</source>
        <translation>開著小汽車，穿過小鎮回家。</translation>
    </message>
    <message>
        <source>Oak Tree</source>
        <translation>大橡樹</translation>
    </message>
    <message>
        <source>Help the squirrel climb up to the acorn.</source>
        <translation>幫小松鼠爬上樹，摘到橡實。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>烏龜</translation>
    </message>
    <message>
        <source>Help the ladybird over the turtle to the strawberry.</source>
        <translation>幫小瓢蟲爬過烏龜的背，找到草莓。</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鯨魚</translation>
    </message>
    <message>
        <source>Swim through the whale to the shell.</source>
        <translation>游過大鯨魚的肚子，去找貝殼。</translation>
    </message>
    <message>
        <source>This program has no drawings of scenes.</source>
        <translation>這個程式沒有附帶場景圖畫。</translation>
    </message>
    <message>
        <source>The maze&apos;s “shape” must be square, hex, triangle, circle or winding.</source>
        <translation>迷宮的「shape」必須是 square、hex、triangle、circle 或 winding。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 of the maze are linked twice.</source>
        <translation>迷宮的第 %1 格和第 %2 格連接了兩次。</translation>
    </message>
    <message>
        <source>Cell %1 of the maze must have from 1 to %2 links.</source>
        <translation>迷宮的第 %1 格必須有 1 到 %2 條連線。</translation>
    </message>
    <message>
        <source>The maze&apos;s “figures” must be two corners each of two boxes in its picture.</source>
        <translation>迷宮的「figures」必須是圖內的兩個方框，各用兩個角表示。</translation>
    </message>
    <message>
        <source>The maze&apos;s “silhouette” must be lists of points in its picture.</source>
        <translation>迷宮的「silhouette」必須是若干清單，各由圖內的點組成。</translation>
    </message>
    <message>
        <source>The maze&apos;s “scene” must be a name.</source>
        <translation>迷宮的「scene」必須是一個名稱。</translation>
    </message>
    <message>
        <source>The maze&apos;s “extent” must be a width and a height from 1 to %1.</source>
        <translation>迷宮的「extent」必須是寬和高，皆為 1 到 %1。</translation>
    </message>
    <message>
        <source>The maze&apos;s “places” must be a list of 2 to %1 points in its picture.</source>
        <translation>迷宮的「places」必須是圖內 2 到 %1 個點的清單。</translation>
    </message>
    <message>
        <source>The maze&apos;s “links” must be pairs of its cells, at least 1 apart.</source>
        <translation>迷宮的「links」必須是成對的格子，每對至少相距 1。</translation>
    </message>
    <message>
        <source>The maze&apos;s “bridges” must be at most %1 pairs of links that cross.</source>
        <translation>迷宮的「bridges」必須是互相交叉的連線，最多 %1 對。</translation>
    </message>
    <message>
        <source>The colour shows how far you can get from the start.</source>
        <translation>塗色的地方就是從起點能走到的範圍。</translation>
    </message>
    <message>
        <source>A door is in the way, and its key cannot be reached.</source>
        <translation>有扇門擋住了路，可是拿不到它的鑰匙。</translation>
    </message>
    <message>
        <source>An enemy cannot be passed.</source>
        <translation>有個敵人躲不過去。</translation>
    </message>
    <message>
        <source>No way through yet</source>
        <translation>現在還走不通</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>There is a way through</source>
        <translation>走得通</translation>
    </message>
    <message>
        <source>It is mostly open floor, so it is very easy.</source>
        <translation>幾乎都是空地，所以非常簡單。</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>岔路口</translation>
    </message>
    <message>
        <source>It has no wrong turns, so it is very easy.</source>
        <translation>沒有岔路，所以非常簡單。</translation>
    </message>
    <message>
        <source>It is about as hard as the level “%1”.</source>
        <translation>難度和「%1」差不多。</translation>
    </message>
    <message>
        <source>Not every star can be fetched.</source>
        <translation>有的星星拿不到。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Draw along the lines, or tap one.</source>
        <translation>沿著格線畫，或是點一下格線。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路</translation>
    </message>
    <message>
        <source>Draw a way from the start to the goal, and let us finish the maze.</source>
        <translation>從起點畫一條路到終點，再按「幫我畫完」。</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Rub over whatever should go.</source>
        <translation>不想要什麼，就擦掉什麼。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a maze</comment>
        <translation>起點</translation>
    </message>
    <message>
        <source>Tap where the way begins.</source>
        <translation>點一下，把起點放在那裡。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Tap where the way ends.</source>
        <translation>點一下，把終點放在那裡。</translation>
    </message>
    <message>
        <source>Tap to hide a star, or drag one. There can be three.</source>
        <translation>點一下藏一顆星星，也可以拖曳。最多三顆。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Tap to hide a key, or drag one. Each brings its door.</source>
        <translation>點一下藏一把鑰匙，也可以拖曳。每把鑰匙配一扇門。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Tap where the newest key’s door goes, or drag any door.</source>
        <translation>點一下，把最新的那扇門放過去；每扇門都能拖曳。</translation>
    </message>
    <message>
        <source>Draw on from any path, or join two. The start and the goal stay where they are.</source>
        <translation>從已有的路接著畫，或是把兩條路連起來。起點和終點不能移動。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Draw on squares</source>
        <translation>改用方格畫</translation>
    </message>
    <message>
        <source>Finish it for me</source>
        <translation>幫我畫完</translation>
    </message>
    <message>
        <source>Open ways: %1</source>
        <translation>可走的方向：%1 個</translation>
    </message>
    <message>
        <source>Home Garden</source>
        <translation>小花園</translation>
    </message>
    <message>
        <source>Windmill Farm</source>
        <translation>風車農場</translation>
    </message>
    <message>
        <source>Pirate Islands</source>
        <translation>海盜群島</translation>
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
        <translation>外太空</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>These paths bend. Click ahead to walk to the next fork.</source>
        <translation>小路彎彎曲曲。點一下前面的路，就能走到下一個路口。</translation>
    </message>
    <message>
        <source>At a bridge, one path goes over and the other goes under.</source>
        <translation>遇到小橋，一條路從橋上過，一條路從橋下過。</translation>
    </message>
    <message>
        <source>for a child</source>
        <translation>兒童</translation>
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
        <translation>機率(&amp;O)</translation>
    </message>
    <message>
        <source>Show the &amp;Mines</source>
        <translation>顯示所有地雷(&amp;M)</translation>
    </message>
    <message>
        <source>Left Click &amp;Flags</source>
        <translation>左鍵插旗(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>課程(&amp;L)</translation>
    </message>
    <message>
        <source>Show the mines</source>
        <translation>顯示所有地雷</translation>
    </message>
    <message>
        <source>Click a number to open the cells around it</source>
        <translation>點數字翻開周圍格子</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>使用問號</translation>
    </message>
    <message>
        <source>Always show the mines after a loss</source>
        <translation>踩雷後一律顯示所有地雷</translation>
    </message>
</context>
<context>
    <name>MinesModule</name>
    <message>
        <source>Mines</source>
        <translation>踩地雷</translation>
    </message>
    <message>
        <source>Open every cell that is not a mine. A number says how many mines touch its cell.</source>
        <translation>翻開所有不是地雷的格子。數字表示它周圍有幾顆地雷。</translation>
    </message>
    <message>
        <source>Left click opens a cell, and right click flags it. On a touchpad, use the Dig and Flag switch; on a touch screen, press and hold to flag.</source>
        <translation>左鍵翻開，右鍵插旗。用觸控板時，可以用「翻開／插旗」開關；用觸控螢幕時，長按插旗。</translation>
    </message>
    <message>
        <source>When a number has all its flags, chord on it to open its other neighbours: click it with both buttons, the middle button or the left.</source>
        <translation>一個數字的旗子插齊後，在它上面按雙鍵就能翻開其餘相鄰的格子：左右鍵一起按、用中鍵或用左鍵都可以。</translation>
    </message>
    <message>
        <source>By keyboard: the arrows or WASD move the cursor, Space opens or chords, and F flags.</source>
        <translation>用鍵盤：方向鍵或 WASD 移動游標，空白鍵翻開或雙鍵，F 插旗。</translation>
    </message>
    <message>
        <source>Stuck? Press Hint for where to look, and again for each step to a safe cell. The Level menu has lessons and practice boards.</source>
        <translation>卡住了？按「提示」看看該從哪裡下手，繼續按，就一步步帶你找到安全格。「難度」選單裡還有課程和練習盤面。</translation>
    </message>
</context>
<context>
    <name>MinesText</name>
    <message>
        <source>The layout&apos;s rows differ in length: row 1 has %1 cells, and row %2 has %3.</source>
        <translation>配置的各列長度不同：第 1 列有 %1 格，第 %2 列有 %3 格。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the layout is “%3”. Write * for a mine and . for a safe cell.</source>
        <translation>配置第 %1 列第 %2 欄是「%3」。地雷請寫 *，安全格請寫 .。</translation>
    </message>
    <message>
        <source>A lesson&apos;s “position” and “numbers” must be those of its layout, partly played.</source>
        <translation>課程的「position」和「numbers」必須是其配置玩到一半時的樣子。</translation>
    </message>
    <message>
        <source>The “position” is not that of its “layout”, partly played.</source>
        <translation>「position」不是其「layout」玩到一半時的樣子。</translation>
    </message>
    <message>
        <source>This deal needs a “start” that opens an area.</source>
        <translation>這種佈雷需要一個能點開空地的「start」。</translation>
    </message>
    <message>
        <source>The board&apos;s “deal” says no-guess, but it cannot be finished without guessing.</source>
        <translation>盤面的「deal」寫著 no-guess，但不猜就無法完成。</translation>
    </message>
    <message>
        <source>A Minesweeper board needs a “layout”: a list of rows of * and . characters.</source>
        <translation>踩地雷盤面需要「layout」：由 * 和 . 組成的各列的清單。</translation>
    </message>
    <message>
        <source>The “start” must be [x, y] of a safe cell on the board, counted from 0.</source>
        <translation>「start」必須是盤面上某個安全格的 [x, y]，從 0 算起。</translation>
    </message>
    <message>
        <source>There are too many mines to leave the first cell safe.</source>
        <translation>地雷太多，無法保證第一格安全。</translation>
    </message>
    <message>
        <source>There are too many mines for the first click to open an area. Try fewer mines, or the Classic deal.</source>
        <translation>地雷太多，第一下點不開一片空地。請減少地雷，或改用經典佈雷。</translation>
    </message>
    <message>
        <source>No board of this size that needs just this technique was found. Try another technique, or another number of mines.</source>
        <translation>找不到這個尺寸下剛好需要這種技巧的盤面。請換一種技巧或地雷數。</translation>
    </message>
    <message>
        <source>Any technique</source>
        <translation>不限技巧</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷數</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>佈雷</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>No lesson</source>
        <translation>不選課程</translation>
    </message>
    <message>
        <source>The start cell, as X,Y</source>
        <translation>起始格，寫成 X,Y</translation>
    </message>
    <message>
        <source>A board of %1 holds at most %2 mines, because the first click needs a safe cell.</source>
        <translation>%1 的盤面最多放 %2 顆地雷，因為第一下需要一個安全格。</translation>
    </message>
    <message>
        <source>The start must be X,Y on the board, from 0,0 to %1,%2.</source>
        <translation>起始格必須是盤面上的 X,Y，範圍從 0,0 到 %1,%2。</translation>
    </message>
    <message>
        <source>Practising a technique needs the no-guess deal.</source>
        <translation>練習技巧需要無猜佈雷。</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>無猜</translation>
    </message>
    <message>
        <source>Reasoning can finish this board.</source>
        <translation>只靠推理就能完成這一局。</translation>
    </message>
    <message>
        <source>The first click opens an area. You may have to guess.</source>
        <translation>第一下會點開一片空地。可能需要猜。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Only the first click is safe. You may have to guess.</source>
        <translation>只保證第一下安全。可能需要猜。</translation>
    </message>
    <message>
        <source>Single numbers</source>
        <translation>單一數字</translation>
    </message>
    <message>
        <source>One number at a time finishes this board.</source>
        <translation>每次看一個數字就能完成這一局。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>兩個數字</translation>
    </message>
    <message>
        <source>The hardest step needs two numbers together.</source>
        <translation>最難的一步要同時看兩個數字。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>連鎖推理</translation>
    </message>
    <message>
        <source>The hardest step needs three numbers or more.</source>
        <translation>最難的一步要看三個或更多數字。</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>數地雷</translation>
    </message>
    <message>
        <source>The hardest step needs the count of mines left.</source>
        <translation>最難的一步要用到剩餘地雷數。</translation>
    </message>
    <message>
        <source>This is too dense to leave room for an opening, so it needs the Classic deal.</source>
        <translation>地雷太密，留不出空地，只能用經典佈雷。</translation>
    </message>
    <message>
        <source>This may be too dense to deal without guessing. Up to %1 mines are fine.</source>
        <translation>地雷可能太密，排不出無猜盤面。不超過 %1 顆就沒問題。</translation>
    </message>
    <message>
        <source>On a board two cells across, an odd number of mines always needs a guess.</source>
        <translation>盤面只有兩格寬時，地雷數為奇數就一定要猜。</translation>
    </message>
    <message>
        <source>Fewer mines (%1)</source>
        <translation>減少地雷（%1）</translation>
    </message>
    <message>
        <source>Classic deal</source>
        <translation>經典佈雷</translation>
    </message>
    <message>
        <source>No pencil puzzle of %1 with this many mines (%2) came out at this level. About one mine in five cells works best, on a board of 5×5 or more.</source>
        <translation>%1、%2 顆地雷的紙筆題達不到這個難度。盤面不小於 5×5、大約每五格一顆地雷時最合適。</translation>
    </message>
    <message>
        <source>There is nothing to solve: give a “position” and its “mines”, or a “layout”.</source>
        <translation>沒有可求解的內容：請提供「position」和「mines」，或是「layout」。</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>踩地雷</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>Minesweeper level</comment>
        <translation>高級</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>課程：%1</translation>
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
        <translation>左鍵</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右鍵</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>雙鍵</translation>
    </message>
    <message>
        <source>Flagless</source>
        <translation>不插旗</translation>
    </message>
    <message>
        <source>Custom %1/%2</source>
        <translation>自訂 %1/%2</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>數一數</translation>
    </message>
    <message>
        <source>Flags and chords</source>
        <translation>插旗和雙鍵</translation>
    </message>
    <message>
        <source>A right click flags a mine. When a number has all its flags, a chord opens its other neighbours at once: click the number with the middle button or with both, or press Space.</source>
        <translation>右鍵可以在地雷上插旗。一個數字的旗子插齊後，雙鍵能一次翻開其餘相鄰的格子：用中鍵或左右鍵一起按這個數字，或是按空白鍵。</translation>
    </message>
    <message>
        <source>Flag the mine beside the ringed number, chord on the number, and clear the board.</source>
        <translation>在圈起來的數字旁的地雷插旗，在數字上按雙鍵，然後完成這一局。</translation>
    </message>
    <message>
        <source>1-1</source>
        <translation>1-1</translation>
    </message>
    <message>
        <source>When one 1 has its mine in two cells, and the 1 beside it touches both, that is its mine too. The second 1&apos;s other neighbours are safe.</source>
        <translation>如果一個 1 的地雷在兩格之中，而旁邊的 1 也緊鄰這兩格，那顆地雷也就是它的。第二個 1 其餘相鄰的格子都安全。</translation>
    </message>
    <message>
        <source>Start at the ringed numbers, and clear the board.</source>
        <translation>從圈起來的數字下手，完成這一局。</translation>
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
        <translation>這是從兩邊各用一次 1-2 定式。地雷正對著兩個 1，正對 2 的格子安全。</translation>
    </message>
    <message>
        <source>1-2-2-1</source>
        <translation>1-2-2-1</translation>
    </message>
    <message>
        <source>This is the 1-2 pattern from both ends. The mines face the two 2s, and the cells that face the 1s are safe.</source>
        <translation>這是從兩頭各用一次 1-2 定式。地雷正對著兩個 2，正對 1 的格子安全。</translation>
    </message>
    <message>
        <source>Reducing a pattern</source>
        <translation>減法定式</translation>
    </message>
    <message>
        <source>Take from each number the mines already found around it. A 3 with two flags acts as a 1, and the patterns that you know appear again.</source>
        <translation>把每個數字減去周圍已找到的地雷。插了兩面旗子的 3 就等於 1，熟悉的定式就又出現了。</translation>
    </message>
    <message>
        <source>Reduce the ringed numbers to 1-1 or 1-2, and clear the board.</source>
        <translation>把圈起來的數字化簡成 1-1 或 1-2，完成這一局。</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>數地雷</translation>
    </message>
    <message>
        <source>Near the end, the counter is one more clue. If the numbers need all the mines that are left, every other cell is safe.</source>
        <translation>快結束時，剩餘地雷數也是線索。如果這些數字用掉了剩下所有的地雷，其餘格子就都安全。</translation>
    </message>
    <message>
        <source>Compare the mines left with the ringed numbers, and clear the board.</source>
        <translation>比較剩餘地雷數和圈起來的數字，完成這一局。</translation>
    </message>
    <message>
        <source>The position has no cells.</source>
        <translation>局面裡沒有格子。</translation>
    </message>
    <message>
        <source>Row %1 of the position is not as long as the first.</source>
        <translation>局面第 %1 列的長度與第一列不同。</translation>
    </message>
    <message>
        <source>The cell at [%1, %2] is not a digit from 0 to 8, H or F.</source>
        <translation>[%1, %2] 處的格子不是 0 到 8 的數字，也不是 H 或 F。</translation>
    </message>
    <message>
        <source>A “position” must be a list of rows of the characters 0 to 8, H and F.</source>
        <translation>「position」必須是由 0 到 8、H 和 F 組成的各列的清單。</translation>
    </message>
    <message>
        <source>A position needs “mines”: how many the whole board holds, from 0 to %1.</source>
        <translation>局面需要「mines」：整個盤面的地雷數，從 0 到 %1。</translation>
    </message>
    <message>
        <source>The position is so tangled that no layout was found to put it on a board. The command “puzzlebox solve” can still estimate its odds.</source>
        <translation>局面太複雜，找不到能擺上盤面的配置。指令「puzzlebox solve」仍可估計它的機率。</translation>
    </message>
    <message>
        <source>The position is impossible: its numbers do not fit a mine count of %1.</source>
        <translation>這個局面不可能出現：其中的數字與地雷總數 %1 不符。</translation>
    </message>
    <message>
        <source>the %1 at [%2, %3]</source>
        <translation>[%2, %3] 處的「%1」</translation>
    </message>
    <message>
        <source>The position is impossible, because these numbers conflict: %1.</source>
        <translation>這個局面不可能出現，因為這些數字互相矛盾：%1。</translation>
    </message>
    <message>
        <source>The position is impossible: %1 does not fit the cells and numbers near it.</source>
        <translation>這個局面不可能出現：%1與附近的格子和數字矛盾。</translation>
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
        <translation>時間</translation>
    </message>
    <message>
        <source>Clicks: %1 left, %2 right, %3 chord · Flagless</source>
        <translation>點擊：左鍵 %1，右鍵 %2，雙鍵 %3 · 不插旗</translation>
    </message>
    <message>
        <source>Clicks: %1 left, %2 right, %3 chord · With flags</source>
        <translation>點擊：左鍵 %1，右鍵 %2，雙鍵 %3 · 有插旗</translation>
    </message>
    <message>
        <source>Flagged, %1% a mine</source>
        <translation>已插旗，%1% 是地雷</translation>
    </message>
    <message>
        <source>Covered, %1% a mine</source>
        <translation>未翻開，%1% 是地雷</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>未翻開</translation>
    </message>
    <message>
        <source>Covered, the safe start</source>
        <translation>未翻開，安全的起始格</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已插旗</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>問號</translation>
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
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>Estimated odds</source>
        <translation>估計機率</translation>
    </message>
    <message>
        <source>This position is too tangled to count, so the odds are estimates. 0 and 100 are still certain.</source>
        <translation>局面太複雜，算不完，所以機率是估計值。0 和 100 仍然是確定的。</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>精確機率</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>The file does not say where the mines are. If you play on, it is with one layout that fits.</source>
        <translation>檔案沒有說明地雷在哪裡。如果接著玩，用的是一種符合條件的配置。</translation>
    </message>
    <message>
        <source>Each covered cell shows its chance of a mine, in percent.</source>
        <translation>每個未翻開的格子都顯示它是地雷的百分比。</translation>
    </message>
    <message>
        <source>This board has no marked start. You may have to guess.</source>
        <translation>這個盤面沒有標示起始格。可能需要猜。</translation>
    </message>
    <message>
        <source>Start on the marked cell.</source>
        <translation>從標示的格子開始。</translation>
    </message>
    <message>
        <source>Start anywhere.</source>
        <translation>從哪裡開始都可以。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>翻開</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>A left click will</source>
        <translation>按一下時</translation>
    </message>
    <message>
        <source>That was lucky: another cell was a safer guess.</source>
        <translation>這次是運氣好：猜另一格會更安全。</translation>
    </message>
    <message>
        <source>That took some luck: you opened a cell before it was sure to be safe.</source>
        <translation>這次有點靠運氣：有一格還沒確定安全，你就翻開了。</translation>
    </message>
    <message>
        <source>You found another way. To pass, begin with the ringed numbers.</source>
        <translation>你找到了別的解法。要通過這一課，請從圈起來的數字下手。</translation>
    </message>
    <message>
        <source>Now try one on your own, with no help and no second try.</source>
        <translation>現在自己來一局吧：不用提示，一次做對。</translation>
    </message>
    <message>
        <source>To pass, flag a mine and then chord on a number beside it.</source>
        <translation>要通過這一課，先在地雷上插旗，再到旁邊的數字上按雙鍵。</translation>
    </message>
    <message>
        <source>A board two cells across never needs this technique. Try a wider one.</source>
        <translation>只有兩格寬的盤面用不到這個技巧。請換寬一點的。</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>初級 8×8</translation>
    </message>
    <message>
        <source>When no two numbers are enough, pass a thought along. One number has at least, or at most, so many mines in the cells that it shares. That tells the next number something about its other cells.</source>
        <translation>只看兩個數字推不出來時，就一個接一個往下推。先看一個數字，算出它和下一個數字共有的格子裡至少或最多有幾顆地雷，再用這個結論去推下一個數字的其他格子。</translation>
    </message>
    <message>
        <source>Work from one ringed number to the next, and clear the board.</source>
        <translation>順著圈起來的數字一個個推下去，完成這一局。</translation>
    </message>
    <message>
        <source>Choosing a guess</source>
        <translation>猜雷的技巧</translation>
    </message>
    <message>
        <source>When no cell is sure, take the smallest risk. Try the ways in which the mines that are left could fit the numbers, and pick a cell that is a mine in the fewest of them.</source>
        <translation>沒有哪一格一定安全時，就挑風險最小的。把剩下的地雷所有符合數字的擺法都試一遍，哪一格是地雷的次數最少，就選哪一格。</translation>
    </message>
    <message>
        <source>Open the cell least likely to be a mine, then clear the board.</source>
        <translation>翻開最不可能是地雷的那一格，再完成這一局。</translation>
    </message>
    <message>
        <source>Open a cell that is sure to be safe.</source>
        <translation>翻開一個一定安全的格子。</translation>
    </message>
    <message>
        <source>This drill has no position.</source>
        <translation>這道錯題沒有局面。</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>猜雷</translation>
    </message>
    <message>
        <source>“%1” costs you most: it lost you %2 of your last %3 games.</source>
        <translation>「%1」最扯後腿：最近 %3 局裡，有 %2 局輸在這上面。</translation>
    </message>
    <message>
        <source>“%1” costs you most: you take %2 s over it, and %3 s over a plain move.</source>
        <translation>「%1」最扯後腿：每次要花 %2 秒，而普通的一步只花 %3 秒。</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>需要猜</translation>
    </message>
    <message>
        <source>Mines wall some cells in. The safest guess has a risk of %1.</source>
        <translation>有些格子被地雷圍住了。最穩的猜法也有 %1 的風險。</translation>
    </message>
    <message>
        <source>Reasoning stops at the yellow cells. The safest guess has a risk of %1.</source>
        <translation>推到黃色的格子就推不下去了。最穩的猜法也有 %1 的風險。</translation>
    </message>
    <message>
        <source>Tap or drag to lay mines, and again to lift them.</source>
        <translation>點按或拖曳來佈雷，再來一次就拿掉。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the first cell</comment>
        <translation>起點</translation>
    </message>
    <message>
        <source>Tap the safe cell that the game begins with.</source>
        <translation>點一個安全的格子，遊戲從那裡開始。</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>擺局面</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Not a board yet</source>
        <translation>還不成一局</translation>
    </message>
    <message>
        <source>It needs at least one mine and one safe cell.</source>
        <translation>至少要有一顆地雷和一個安全的格子。</translation>
    </message>
    <message>
        <source>Without a start, the first click may hit a mine.</source>
        <translation>沒有起點，第一下就可能踩到地雷。</translation>
    </message>
    <message>
        <source>No guessing needed</source>
        <translation>不用猜</translation>
    </message>
    <message>
        <source>The mine count does not fit</source>
        <translation>地雷數對不上</translation>
    </message>
    <message numerus="yes">
        <source>No way to lay %n mines gives these numbers.</source>
        <translation>
            <numerusform>%n 顆地雷怎麼擺都得不到這些數字。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers conflict</source>
        <translation>數字有矛盾</translation>
    </message>
    <message>
        <source>The crossed numbers cannot all be right.</source>
        <translation>打叉的數字有矛盾。</translation>
    </message>
    <message>
        <source>There is a safe move</source>
        <translation>有安全的格子可開</translation>
    </message>
    <message>
        <source>Only a guess is left</source>
        <translation>只能猜了</translation>
    </message>
    <message>
        <source>No safe move was found</source>
        <translation>沒找到安全的格子</translation>
    </message>
    <message>
        <source>Tap or drag over cells, or type with 0 to 8, H and F.</source>
        <translation>在格子上點按或拖曳，也可以直接輸入 0 到 8、H 和 F。</translation>
    </message>
    <message>
        <source>Lay mines</source>
        <translation>佈雷</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全格</translation>
    </message>
    <message>
        <source>Sure mines</source>
        <translation>確定的地雷</translation>
    </message>
    <message>
        <source>This board cannot be played</source>
        <translation>這個盤面沒辦法玩</translation>
    </message>
    <message>
        <source>A “hider” needs a “position” to start from, and no lesson.</source>
        <translation>有「hider」時必須提供開局的「position」，而且不能是課程。</translation>
    </message>
    <message>
        <source>This board has too few hiding places. Make it larger, or hide more friends.</source>
        <translation>這個盤面能躲的地方太少。請把盤面調大，或多藏幾個小夥伴。</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>小兔子</translation>
    </message>
    <message>
        <source>Ducklings</source>
        <translation>小鴨子</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>企鵝</translation>
    </message>
    <message>
        <source>Crabs</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Hedgehogs</source>
        <translation>刺蝟</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小魚</translation>
    </message>
    <message>
        <source>Kittens</source>
        <translation>小貓</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>貓熊</translation>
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
        <translation>小夥伴</translation>
    </message>
    <message>
        <source>On a board two cells across, an odd number of mines always needs a guess. Try an even number, or the Safe opening deal.</source>
        <translation>盤面只有兩格寬時，地雷數為奇數就一定要猜。請改成偶數，或改用「首擊必開一片」。</translation>
    </message>
    <message>
        <source>No board this dense that needs no guessing was found. Try fewer mines, or the Safe opening deal.</source>
        <translation>找不到這麼密又不必猜的盤面。請減少地雷，或改用「首擊必開一片」。</translation>
    </message>
    <message>
        <source>Safe opening</source>
        <translation>首擊必開一片</translation>
    </message>
    <message>
        <source>Safe opening deal</source>
        <translation>首擊必開一片</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight cells around it, corners too. If only that many of them are covered, they are all mines. Once its mines are found, the others are safe.</source>
        <translation>數字表示它周圍八格（包括斜角）裡有幾顆地雷。如果其中沒翻開的格子剛好這麼多，它們就全是地雷。地雷找齊以後，其餘的格子就都安全。</translation>
    </message>
    <message>
        <source>Flag the mine beside the ringed number with a right click. Then click every safe cell to open it.</source>
        <translation>用右鍵替圈起來的數字旁邊的地雷插旗，再點開所有安全格。</translation>
    </message>
    <message>
        <source>A 1 and a 2 that face a row of covered cells share two of them, which can hold only one mine. So the cell past the 2 is a mine, and the cell past the 1 is safe.</source>
        <translation>1 和 2 並排面對一排沒翻開的格子時，它們共用其中兩格，這兩格最多只有一顆地雷。所以 2 外側的格子是地雷，1 外側的格子安全。</translation>
    </message>
</context>
<context>
    <name>SlideActions</name>
    <message>
        <source>Chec&amp;k</source>
        <translation>檢查(&amp;K)</translation>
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
        <translation>幫我拼好(&amp;S)</translation>
    </message>
    <message>
        <source>Plain &amp;Numbers</source>
        <translation>只用數字(&amp;N)</translation>
    </message>
    <message>
        <source>Choose a &amp;Picture…</source>
        <translation>選擇圖片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;My Solution</source>
        <translation>我的解法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Best Solution</source>
        <translation>最佳解法(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Scramble</source>
        <translation>題目(&amp;S)</translation>
    </message>
    <message>
        <source>Copy My Solution</source>
        <translation>複製我的解法</translation>
    </message>
    <message>
        <source>N&amp;umbers on Tiles</source>
        <translation>方塊上顯示數字(&amp;U)</translation>
    </message>
    <message>
        <source>Scramble &amp;as Moves</source>
        <translation>打亂步驟(&amp;A)</translation>
    </message>
    <message>
        <source>Copy Scramble</source>
        <translation>複製題目</translation>
    </message>
    <message>
        <source>By row</source>
        <translation>逐列（橫排）還原</translation>
    </message>
    <message>
        <source>By fringe</source>
        <translation>逐層還原</translation>
    </message>
    <message>
        <source>Tile colours</source>
        <translation>方塊配色</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Method to teach</source>
        <translation>教學解法</translation>
    </message>
    <message>
        <source>Keys move the gap</source>
        <translation>方向鍵移動空位</translation>
    </message>
    <message>
        <source>The gap follows the pointer, once it has touched it</source>
        <translation>滑鼠碰到空位後，空位跟著滑鼠走</translation>
    </message>
</context>
<context>
    <name>SlideChildPart</name>
    <message>
        <source>Photo %1</source>
        <translation>相片 %1</translation>
    </message>
</context>
<context>
    <name>SlideModule</name>
    <message>
        <source>Slide</source>
        <translation>拼圖</translation>
    </message>
    <message>
        <source>Slide the tiles until the picture is whole, with the gap at the bottom right.</source>
        <translation>滑動方塊，直到圖片完整、空位在右下角。</translation>
    </message>
    <message>
        <source>Click any tile in the gap&apos;s row or column to slide the run, or drag it. The arrows or WASD slide a tile that way.</source>
        <translation>按一下與空位同列或同欄的任一方塊，就能滑動一整排，也可以拖曳。方向鍵或 WASD 讓方塊往那個方向滑。</translation>
    </message>
    <message>
        <source>Check counts the tiles that are home and marks the others.</source>
        <translation>「檢查」會算出已歸位的方塊，並標示其餘的。</translation>
    </message>
    <message>
        <source>Hint shows the next step; press it again to make that step. Teach Me explains a method that works on any board.</source>
        <translation>「提示」顯示下一步，再按一次就走這一步。「教教我」講解一種適用於任何盤面的方法。</translation>
    </message>
    <message>
        <source>To play with a photo of your own, drop it on the window or paste it.</source>
        <translation>想用自己的相片玩，把它拖進視窗或貼上即可。</translation>
    </message>
    <message>
        <source>Space deals the next scramble. Paste a scramble, or a solution such as R2D3LU to watch it.</source>
        <translation>按空白鍵換下一題。也可以貼上題目，或貼上 R2D3LU 這樣的解法來看示範。</translation>
    </message>
</context>
<context>
    <name>SlideText</name>
    <message>
        <source>The picture did not arrive. Save it as a file, and open that.</source>
        <translation>沒有收到圖片。請先存成檔案，再開啟它。</translation>
    </message>
    <message>
        <source>The last two rows go in by columns, two tiles at a time. First park %1 at the bottom, where %2 belongs.</source>
        <translation>最後兩列要一欄一欄地拼，每次兩塊。先把 %1 停在下面，也就是 %2 的位置。</translation>
    </message>
    <message>
        <source>The last two of a row go in together. First park %1 in the corner, where %2 belongs.</source>
        <translation>一列的最後兩塊要一起歸位。先把 %1 停在角落，也就是 %2 的位置。</translation>
    </message>
    <message>
        <source>Leave %2 parked, and bring %1 to its right.</source>
        <translation>別動 %2，把 %1 移到它右邊。</translation>
    </message>
    <message>
        <source>Leave %2 parked, and bring %1 just below it.</source>
        <translation>別動 %2，把 %1 移到它正下方。</translation>
    </message>
    <message>
        <source>%1 is shut in behind %2. Take both round until %1 is to the right of %2.</source>
        <translation>%1 被 %2 擋住了。帶著兩塊繞圈，直到 %1 在 %2 右邊。</translation>
    </message>
    <message>
        <source>%1 is shut in behind %2. Take both round until %1 is below %2.</source>
        <translation>%1 被 %2 擋住了。帶著兩塊繞圈，直到 %1 在 %2 下方。</translation>
    </message>
    <message>
        <source>Bring the gap round to the home of %1. Slide %1 in, and %2 follows.</source>
        <translation>把空位繞到 %1 的位置。把 %1 滑進去，%2 跟著歸位。</translation>
    </message>
    <message>
        <source>%2 is home, and %1 follows it in.</source>
        <translation>%2 已歸位，%1 跟著進去。</translation>
    </message>
    <message>
        <source>Slide %1 left.</source>
        <translation>把 %1 往左滑。</translation>
    </message>
    <message>
        <source>Slide %1 right.</source>
        <translation>把 %1 往右滑。</translation>
    </message>
    <message>
        <source>Slide %1 up.</source>
        <translation>把 %1 往上滑。</translation>
    </message>
    <message>
        <source>Slide %1 down.</source>
        <translation>把 %1 往下滑。</translation>
    </message>
    <message>
        <source>Tile %1 is next. Bring the gap in front of it, slide it forward, and repeat until it is home.</source>
        <translation>下一塊是 %1。把空位移到它前面，把它往前滑，重複到它歸位為止。</translation>
    </message>
    <message>
        <source>Three tiles are left. Take them round in a circle until they are home.</source>
        <translation>還剩三塊。讓它們繞圈，直到全部歸位。</translation>
    </message>
    <message>
        <source>Steps from solved (0: any)</source>
        <translation>打亂步數（0：不限）</translation>
    </message>
    <message>
        <source>A picture&apos;s name, “numbers”, or a photo&apos;s file</source>
        <translation>圖片名稱、「numbers」或相片檔案</translation>
    </message>
    <message>
        <source>No %1 board is more than %2 steps from solved.</source>
        <translation>%1 的盤面最多只差 %2 步就能完成。</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港灣</translation>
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
        <translation>農場</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>叢林</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>小鎮</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬天</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>There is no picture “%1”. Choose from: %2.</source>
        <translation>沒有「%1」這張圖片。可選：%2。</translation>
    </message>
    <message>
        <source>The photo in “picture” is larger than the limit of %1 MB.</source>
        <translation>「picture」裡的相片超過了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The photo in “picture” is damaged: it is not a whole JPEG file in Base64.</source>
        <translation>「picture」裡的相片已損毀：它不是 Base64 編碼的完整 JPEG 檔案。</translation>
    </message>
    <message>
        <source>Tile %1 is missing.</source>
        <translation>缺少方塊 %1。</translation>
    </message>
    <message>
        <source>The gap is missing: write it as 0.</source>
        <translation>缺少空位：請寫成 0。</translation>
    </message>
    <message>
        <source>A sliding puzzle needs “tiles”: a list of rows, each a list of numbers.</source>
        <translation>拼圖需要「tiles」：各列的清單，每列是一份數字清單。</translation>
    </message>
    <message>
        <source>The rows differ in length: row 1 has %1 tiles, and row %2 has %3.</source>
        <translation>各列長度不同：第 1 列有 %1 塊，第 %2 列有 %3 塊。</translation>
    </message>
    <message>
        <source>Row %1, column %2 must be a tile from 1 to %3, or 0 for the gap.</source>
        <translation>第 %1 列第 %2 欄必須是 1 到 %3 的方塊，或用 0 表示空位。</translation>
    </message>
    <message>
        <source>A second gap is at row %1, column %2.</source>
        <translation>第 %1 列第 %2 欄有第二個空位。</translation>
    </message>
    <message>
        <source>Tile %1 appears again at row %2, column %3.</source>
        <translation>方塊 %1 在第 %2 列第 %3 欄重複出現。</translation>
    </message>
    <message>
        <source>Sliding puzzle</source>
        <translation>拼圖（數字華容道）</translation>
    </message>
    <message>
        <source>First 2×2</source>
        <translation>入門 2×2</translation>
    </message>
    <message>
        <source>Gentle 3×3</source>
        <translation>暖身 3×3</translation>
    </message>
    <message>
        <source>Easy 3×3</source>
        <translation>簡單 3×3</translation>
    </message>
    <message>
        <source>Medium 4×4</source>
        <translation>中等 4×4</translation>
    </message>
    <message>
        <source>Hard 5×5</source>
        <translation>困難 5×5</translation>
    </message>
    <message>
        <source>Gentle %1, %2 from solved</source>
        <translation>暖身 %1（打亂 %2 步）</translation>
    </message>
    <message>
        <source>Tiles/s</source>
        <translation>塊/秒</translation>
    </message>
    <message>
        <source>Cut along the dashed lines. The square with the scissors is not a tile.</source>
        <translation>沿虛線剪開。畫著剪刀的那一格不是方塊。</translation>
    </message>
    <message>
        <source>Lay each tile on its number in this tray. Then slide them, one at a time, until the picture is whole.</source>
        <translation>把每個方塊放到底盤上對應的數字上，然後一次滑動一塊，直到圖片完整。</translation>
    </message>
    <message>
        <source>Slide these tiles in turn: %1</source>
        <translation>依序滑動這些方塊：%1</translation>
    </message>
    <message>
        <source>Tile %1, home</source>
        <translation>方塊 %1，已歸位</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>方塊 %1</translation>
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
        <translation>右邊是 %1</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>下方是 %1</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>左邊是 %1</translation>
    </message>
    <message>
        <source>The last two of the column finish the fringe together. First park %1 at the bottom, where %2 belongs.</source>
        <translation>這一欄的最後兩塊一起歸位，這一層就完成了。先把 %1 停在最下面，也就是 %2 的位置。</translation>
    </message>
    <message>
        <source>The row is done, so work down its left column. Bring the gap in front of %1, and slide it until it is home.</source>
        <translation>這一列拼好了，接著由上往下拼左邊一欄。把空位繞到 %1 前面，一步步把它滑到定位。</translation>
    </message>
    <message>
        <source>A fringe is the top row, then the left column. Bring the gap in front of %1, and slide it until it is home.</source>
        <translation>一層就是最上面一列加最左邊一欄，先拼橫的，再拼直的。把空位繞到 %1 前面，一步步把它滑到定位。</translation>
    </message>
    <message>
        <source>%1: %2 steps, and it can be done in %3.</source>
        <translation>%1：用了 %2 步，其實 %3 步就夠。</translation>
    </message>
    <message>
        <source>Last rows</source>
        <translation>最後兩列</translation>
    </message>
    <message>
        <source>Last tiles</source>
        <translation>最後幾塊</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Fringe %1</source>
        <translation>第 %1 層</translation>
    </message>
    <message>
        <source>Click, then press a letter, digit or sign. Backspace clears it.</source>
        <translation>按一下，再按一個字母、數字或符號鍵。按 Backspace 清除。</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>請按一個鍵</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>Drag a tile onto another, or tap two, to swap them.</source>
        <translation>把一塊拖到另一塊上，或是依序點兩塊，就能交換。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打亂</translation>
    </message>
    <message>
        <source>Make it solvable</source>
        <translation>改成有解</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>排好順序</translation>
    </message>
    <message>
        <source>It cannot be solved</source>
        <translation>這樣無解</translation>
    </message>
    <message>
        <source>No sliding puts these tiles in order with the gap last. Swap any two, such as %1 and %2.</source>
        <translation>怎麼滑都不能依序排好、讓空位留在最後。隨便交換兩塊就行，例如 %1 和 %2。</translation>
    </message>
    <message>
        <source>It is solved already</source>
        <translation>已經是拼好的</translation>
    </message>
    <message>
        <source>Swap some tiles to make a puzzle.</source>
        <translation>交換幾塊，出一道題吧。</translation>
    </message>
    <message>
        <source>It can be solved</source>
        <translation>這樣有解</translation>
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
        <translation>如果目標是方塊依序排好、空位在最後，這個盤面無解。滑動只能得到全部排列的一半，而它屬於另一半。交換方塊 %1 和 %2 就有解了。</translation>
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
        <translation>自訂按鍵</translation>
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
        <translation>時間</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>± usual</source>
        <extracomment>A heading over how much slower or faster than usual each stage was.</extracomment>
        <translation>比平常</translation>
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
        <translation>「%1」屬於較新版本的 Puzzlebox，遊戲和紀錄目前不會儲存。該檔案保持原樣；更新 Puzzlebox 後即可使用。</translation>
    </message>
    <message>
        <source>its latest games cannot be read from there</source>
        <translation>無法從那裡讀到最近的對局</translation>
    </message>
    <message>
        <source>Games and records are not being saved, because “%1” cannot be written (%2). Check that the disk has room and that the folder is not read-only.</source>
        <translation>無法寫入「%1」（%2），遊戲和紀錄目前不會儲存。請檢查磁碟是否還有空間、資料夾是否為唯讀。</translation>
    </message>
    <message>
        <source>Games and records are not being saved, because “%1” is damaged. It has been left as it is.</source>
        <translation>「%1」已損毀，遊戲和紀錄目前不會儲存。該檔案保持原樣。</translation>
    </message>
    <message>
        <source>the folder cannot be written</source>
        <translation>資料夾無法寫入</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁碟已滿</translation>
    </message>
    <message>
        <source>the file cannot be replaced</source>
        <translation>檔案無法取代</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed</source>
        <translation>尚未安裝 Qt 的 SQLite 驅動程式</translation>
    </message>
    <message>
        <source>The rules do not allow event %1.</source>
        <translation>第 %1 個事件不符合規則。</translation>
    </message>
    <message>
        <source>That game is open in another Puzzlebox window.</source>
        <translation>那一局已在另一個 Puzzlebox 視窗中開啟。</translation>
    </message>
    <message>
        <source>A stored game could not be read, and has been left as it is. %1</source>
        <translation>有一局儲存的遊戲無法讀取，已保持原樣。%1</translation>
    </message>
    <message>
        <source>A game that is open in another Puzzlebox window was kept.</source>
        <translation>在另一個 Puzzlebox 視窗中開啟的對局已保留。</translation>
    </message>
    <message>
        <source>“%1” could not be read: %2.</source>
        <translation>無法讀取「%1」：%2。</translation>
    </message>
    <message>
        <source>an older Puzzlebox has it open</source>
        <translation>舊版 Puzzlebox 正在使用它</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>請幫玩家取個名字。</translation>
    </message>
    <message>
        <source>There is no player called “%1”.</source>
        <translation>沒有叫「%1」的玩家。</translation>
    </message>
    <message>
        <source>“%1” is damaged or incomplete, so nothing was restored. Copy it again, or make a new backup.</source>
        <translation>「%1」已損壞或不完整，沒有還原任何內容。請重新複製這個檔案，或再備份一次。</translation>
    </message>
    <message>
        <source>“%1” is not a Puzzlebox backup.</source>
        <translation>「%1」不是 Puzzlebox 的備份。</translation>
    </message>
    <message>
        <source>“%1” was made by a newer Puzzlebox. Update Puzzlebox to restore it.</source>
        <translation>「%1」來自較新版本的 Puzzlebox，請先更新再還原。</translation>
    </message>
    <message>
        <source>that player has been removed</source>
        <translation>這位玩家已被刪除</translation>
    </message>
    <message>
        <source>The backup “%1” could not be made: %2.</source>
        <translation>無法備份到「%1」：%2。</translation>
    </message>
    <message>
        <source>that is where the games are kept</source>
        <translation>這是儲存遊戲用的檔案</translation>
    </message>
    <message>
        <source>Nothing was restored from “%1”: %2.</source>
        <translation>無法從「%1」還原任何內容：%2。</translation>
    </message>
    <message>
        <source>It is no longer among your games.</source>
        <translation>這一局已經不在記錄裡了。</translation>
    </message>
    <message>
        <source>Nothing was deleted, because nothing can be saved just now.</source>
        <translation>現在無法儲存變更，所以什麼都沒刪除。</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>There is already a player called “%1”.</source>
        <translation>已經有一位叫「%1」的玩家了。</translation>
    </message>
    <message>
        <source>The only player cannot be removed.</source>
        <translation>只剩一位玩家，不能刪除。</translation>
    </message>
    <message>
        <source>“%1” is playing in another Puzzlebox window. Close it first.</source>
        <translation>「%1」正在另一個 Puzzlebox 視窗裡玩，請先關掉那個視窗。</translation>
    </message>
    <message>
        <source>“%1” could not be renamed. Close any other Puzzlebox window, and check that its folder is not read-only.</source>
        <translation>無法重新命名「%1」。請關閉其他 Puzzlebox 視窗，並檢查它的資料夾是否為唯讀。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Solved</source>
        <translation>完成後</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>On a large board, the wheel or Ctrl and a drag pans, and Ctrl and the wheel zooms.</source>
        <translation>盤面較大時，用滾輪或按住 Ctrl 拖曳來平移，按住 Ctrl 捲動滾輪來縮放。</translation>
    </message>
    <message>
        <source>Every move is saved as you make it, in %1</source>
        <translation>每一步都會立即儲存到 %1</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>About Puzzlebox</source>
        <translation>關於 Puzzlebox</translation>
    </message>
    <message>
        <source>Mazes, Minesweeper and the sliding picture puzzle.</source>
        <translation>迷宮、踩地雷和拼圖（數字華容道）。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It never uses the network.</source>
        <translation>採用 MIT 授權的自由軟體，完全不連網。</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>顯示整個盤面(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keep This Cell Size</source>
        <translation>固定格子大小(&amp;K)</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1必須是 %2 到 %3 之間的整數。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3.</source>
        <translation>%1不能是「%2」。可選：%3。</translation>
    </message>
    <message>
        <source>A board of %1 is not possible: columns and rows must each be from %2 to %3.</source>
        <translation>無法做成 %1 的盤面：欄數和列數都必須在 %2 到 %3 之間。</translation>
    </message>
    <message>
        <source>Custom %1</source>
        <translation>自訂 %1</translation>
    </message>
    <message>
        <source>There is no level “%1”. Choose from: %2.</source>
        <translation>沒有「%1」這個難度。可選：%2。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>On a result, Enter or Space starts the next game, and Esc closes it.</source>
        <translation>顯示結果時，按 Enter 或空白鍵開始下一局，按 Esc 關閉結果。</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>縮放(&amp;Z)</translation>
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
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Page after</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>繼續玩</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>選一個來玩</translation>
    </message>
    <message>
        <source>To print the album, hold this for two seconds</source>
        <translation>按住這裡兩秒，列印貼紙簿</translation>
    </message>
    <message>
        <source>Sticker album</source>
        <translation>貼紙簿</translation>
    </message>
</context>
<context>
    <name>puzzlebox::AppraisalCard</name>
    <message>
        <source>Next doubt</source>
        <translation>下一處疑點</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>顯示原圖</translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation>是這樣嗎？</translation>
    </message>
    <message numerus="yes">
        <source>%n ringed places could not be read for sure. Correct what is wrong, then press Accept.</source>
        <translation>
            <numerusform>圈出的 %n 處看不太清楚。有錯就改一改，再按「確認」。</numerusform>
        </translation>
    </message>
    <message>
        <source>What was read lies over your picture. Correct what is wrong, then press Accept.</source>
        <translation>辨識結果疊在你的圖片上。有錯就改一改，再按「確認」。</translation>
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
        <translation>目前</translation>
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
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 列，第 %2 欄</translation>
    </message>
    <message>
        <source>%1 columns by %2 rows.</source>
        <translation>%1 欄，%2 列。</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>這一局贏了。</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>這一局輸了。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::BoardView</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Click, or press P, to play on.</source>
        <translation>按一下或按 P 繼續。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::BookDialog</name>
    <message>
        <source>&amp;Different Puzzles</source>
        <translation>換一批題目(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>列印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>儲存 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Make a Book</source>
        <translation>列印題本</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Print on both sides, turning on the short edge. Fold the pile in half and staple it.</source>
        <translation>雙面列印，沿短邊翻頁。把整疊紙對摺後裝訂。</translation>
    </message>
    <message>
        <source>Print the fronts now. The backs come next.</source>
        <translation>現在列印正面，接著再列印背面。</translation>
    </message>
    <message>
        <source>Put the pile back in the tray, blank side to be printed, and print the backs. If the printer takes the last sheet first, choose “backs, last first”.</source>
        <translation>把整疊紙放回紙匣，讓空白面被列印，然後列印背面。如果印表機先取最後一張，請選「背面，倒序」。</translation>
    </message>
    <message>
        <source>Save the Book</source>
        <translation>儲存題本</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 檔案 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已儲存為「%1」。</translation>
    </message>
    <message>
        <source>Sent to print.</source>
        <translation>已送出列印。</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n sheets of paper</source>
        <translation>
            <numerusform>%1 · %n 張紙</numerusform>
        </translation>
    </message>
    <message>
        <source>In a PDF, a blank page follows each cut-out, for printing on both sides.</source>
        <translation>PDF 裡每張要剪的頁面後面都留一頁空白，方便雙面列印。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::BookForm</name>
    <message>
        <source>Who is it for?</source>
        <translation>這本書要送給誰？</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Any age</source>
        <translation>不限年齡</translation>
    </message>
    <message>
        <source>%1 or older</source>
        <translation>%1 歲以上</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名字(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Age</source>
        <translation>年齡(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>書名(&amp;T)</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>數量(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;From level</source>
        <translation>起始難度(&amp;F)</translation>
    </message>
    <message>
        <source>To &amp;level</source>
        <translation>最終難度(&amp;L)</translation>
    </message>
    <message>
        <source>Ans&amp;wers at the back</source>
        <translation>書末附解答(&amp;W)</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>紙張(&amp;E)</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter 紙</translation>
    </message>
    <message>
        <source>&amp;Binding</source>
        <translation>裝訂(&amp;B)</translation>
    </message>
    <message>
        <source>Single pages</source>
        <translation>單頁</translation>
    </message>
    <message>
        <source>Booklet, two-sided printer</source>
        <translation>小冊子，雙面印表機</translation>
    </message>
    <message>
        <source>Booklet, one-sided: fronts</source>
        <translation>小冊子，單面：正面</translation>
    </message>
    <message>
        <source>Booklet, one-sided: backs</source>
        <translation>小冊子，單面：背面</translation>
    </message>
    <message>
        <source>Booklet: backs, last first</source>
        <translation>小冊子：背面，倒序</translation>
    </message>
    <message>
        <source>&amp;Only pages</source>
        <translation>頁碼範圍(&amp;O)</translation>
    </message>
    <message>
        <source>All, or such as 1, 4-7</source>
        <translation>全部，或輸入 1, 4-7</translation>
    </message>
    <message>
        <source>Book n&amp;umber</source>
        <translation>編號(&amp;U)</translation>
    </message>
    <message>
        <source>It is printed on the cover. The same number and choices give the same book.</source>
        <translation>編號印在封面上。編號和選項相同，印出的題本就相同。</translation>
    </message>
    <message>
        <source>The book number must be a whole number, such as the one on a book’s cover.</source>
        <translation>編號必須是整數，例如題本封面上印的那個。</translation>
    </message>
    <message>
        <source>A name, or paste a class list</source>
        <translation>寫名字，或貼上全班名單</translation>
    </message>
    <message>
        <source>With a name on each line, every child gets sheets of their own. Shift+Enter starts a line.</source>
        <translation>每行寫一個名字，每個孩子就都有自己的一份。按 Shift+Enter 換行。</translation>
    </message>
    <message>
        <source>In &amp;colour</source>
        <translation>彩色(&amp;C)</translation>
    </message>
    <message>
        <source>Without it, the pictures are outlines to colour in.</source>
        <translation>不勾選的話，圖畫只有線條，可以自己著色。</translation>
    </message>
    <message>
        <source>Secret message</source>
        <translation>悄悄話</translation>
    </message>
    <message>
        <source>Each maze reveals a letter</source>
        <translation>每個迷宮藏一個字</translation>
    </message>
    <message>
        <source>With pictures</source>
        <translation>有插圖</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>簡潔</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>頁面樣式</translation>
    </message>
    <message>
        <source>Puzzles on a pa&amp;ge</source>
        <translation>每頁題數(&amp;G)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ChildWindow</name>
    <message>
        <source>To leave, hold this or Esc for two seconds</source>
        <translation>長按此處或 Esc 鍵 2 秒離開</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>My stickers</source>
        <translation>我的貼紙</translation>
    </message>
    <message>
        <source>%1’s stickers</source>
        <translation>%1的貼紙</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ChooserScreen</name>
    <message>
        <source>Sticker album</source>
        <translation>貼紙簿</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>繼續玩</translation>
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
        <translation>自訂盤面</translation>
    </message>
    <message>
        <source>Each from %1 to %2</source>
        <translation>皆為 %1 到 %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Draw my own</source>
        <translation>自己畫</translation>
    </message>
</context>
<context>
    <name>puzzlebox::DraftView</name>
    <message>
        <source>The board in the editor</source>
        <translation>編輯器裡的盤面</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 列，第 %2 欄</translation>
    </message>
</context>
<context>
    <name>puzzlebox::DrillPage</name>
    <message>
        <source>Show &amp;Why</source>
        <translation>看講解(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Close Drills</source>
        <translation>結束錯題練習(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>看講解</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>錯題</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>跳過(&amp;S)</translation>
    </message>
    <message>
        <source>Here is how to work it out. This one comes back tomorrow.</source>
        <translation>來看看該怎麼推。這一題明天再練一次。</translation>
    </message>
    <message>
        <source>Right, in %1 s. You have this one now.</source>
        <translation>答對了，花了 %1 秒。這一題你已經學會了。</translation>
    </message>
    <message>
        <source>Right, in %1 s. This one comes back in %2 days.</source>
        <translation>答對了，花了 %1 秒。這一題 %2 天後再練。</translation>
    </message>
    <message>
        <source>That was wrong.</source>
        <translation>這一步不對。</translation>
    </message>
    <message>
        <source>That was luck.</source>
        <translation>這一步是猜中的。</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一題(&amp;N)</translation>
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
        <translation>關閉編輯器(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Blank Board…</source>
        <translation>空白盤面(&amp;B)…</translation>
    </message>
    <message>
        <source>Undo brings back your earlier drawing.</source>
        <translation>按「復原」可以找回之前畫的。</translation>
    </message>
    <message>
        <source>Check what was read from the picture, and press Accept first.</source>
        <translation>請先核對從圖片辨識出的盤面，再按「確認」。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Accept the &amp;Reading</source>
        <translation>確認辨識結果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play This Board</source>
        <translation>玩這個盤面(&amp;P)</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the board in the editor</comment>
        <translation>開始玩</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ExportDialog</name>
    <message>
        <source>PNG picture</source>
        <translation>PNG 圖片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 向量圖</translation>
    </message>
    <message>
        <source>PDF page to print</source>
        <translation>供列印的 PDF 頁面</translation>
    </message>
    <message>
        <source>With the &amp;solution</source>
        <translation>附上解答(&amp;S)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The file’s name must end in .%1.</source>
        <translation>檔案名稱必須以 .%1 結尾。</translation>
    </message>
    <message>
        <source>That counts as help, so the game sets no record.</source>
        <translation>這樣算用過幫助，本局不列入紀錄。</translation>
    </message>
    <message>
        <source>Puzzlebox game, to play on or watch again</source>
        <translation>Puzzlebox 存檔，可接著玩或覆盤</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Save this as</source>
        <translation>儲存為哪種格式</translation>
    </message>
</context>
<context>
    <name>puzzlebox::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>What was pasted or dropped cannot be used. %1</source>
        <translation>貼上或拖入的內容無法使用。%1</translation>
    </message>
    <message>
        <source>Open a Game or a Picture</source>
        <translation>開啟遊戲或圖片</translation>
    </message>
    <message>
        <source>Games and pictures (%1)</source>
        <translation>遊戲和圖片 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Fix it in the editor</source>
        <translation>到編輯器裡修改</translation>
    </message>
    <message>
        <source>Make a sliding puzzle</source>
        <translation>做成拼圖</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>圖片(&amp;P)</translation>
    </message>
    <message>
        <source>Copy Game</source>
        <translation>複製這一局</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>複製圖片</translation>
    </message>
</context>
<context>
    <name>puzzlebox::GamePage</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重玩本局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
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
        <translation>正在產生盤面…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Re&amp;view (Counts as Help)</source>
        <translation>覆盤（本局不計紀錄）(&amp;V)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>覆盤(&amp;V)</translation>
    </message>
    <message>
        <source>E&amp;dit This Board (Counts as Help)</source>
        <translation>編輯盤面（本局不計紀錄）(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;dit This Board</source>
        <translation>編輯這個盤面(&amp;D)</translation>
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
        <translation>時間</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步數</translation>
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
        <translation>刷新了最快時間和最少步數！</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>刷新了最快時間！</translation>
    </message>
    <message>
        <source>Your fewest steps yet!</source>
        <translation>刷新了最少步數！</translation>
    </message>
    <message>
        <source>You had help, so this sets no record.</source>
        <translation>用過協助，所以不列入紀錄。</translation>
    </message>
    <message>
        <source>Old best</source>
        <translation>原紀錄</translation>
    </message>
    <message>
        <source>You played on after a loss, and the record keeps the loss.</source>
        <translation>你是輸了以後繼續玩的，這一局仍記為失敗。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細資料</translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a board that is new to you sets a record.</source>
        <translation>只有沒見過的盤面才列入紀錄。</translation>
    </message>
    <message>
        <source>A board that was opened, pasted or drawn sets no record.</source>
        <translation>開啟、貼上或自己畫的盤面不計紀錄。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::GamesList</name>
    <message>
        <source>Wins only</source>
        <translation>只看勝局</translation>
    </message>
    <message>
        <source>Con&amp;tinue</source>
        <translation>繼續(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>覆盤(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>刪除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete &amp;All…</source>
        <translation>全部刪除(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>匯出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>還沒有勝局。</translation>
    </message>
    <message>
        <source>No games yet. A game is listed here from its first move.</source>
        <translation>還沒有對局。走出第一步後，對局就會列在這裡。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete this game and its replay? This cannot be undone.</source>
        <translation>要刪除這一局及其重播嗎？此動作無法復原。</translation>
    </message>
    <message>
        <source>Delete every game, record and replay, of all games and levels? This cannot be undone.</source>
        <translation>要刪除所有遊戲、所有難度的全部對局、紀錄和重播嗎？此動作無法復原。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete All</source>
        <translation>全部刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Export the Records</source>
        <translation>匯出紀錄</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 檔案 (*.csv)</translation>
    </message>
    <message>
        <source>No games can be listed until saving works again.</source>
        <translation>暫時無法儲存遊戲，所以也列不出對局。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::GamesModel</name>
    <message>
        <source>Won</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>已放棄</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>From a seed</source>
        <translation>來自種子</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>來自檔案</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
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
        <translation>匯入的</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用過幫助</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Importer</name>
    <message>
        <source>The folder has no replays in it.</source>
        <translation>這個資料夾裡沒有重播檔。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>無法讀取這個資料夾。</translation>
    </message>
    <message>
        <source>It holds a board, but no game that was played on it.</source>
        <translation>裡面只有盤面，沒有對局過程。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>已匯入 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n games that you already have.</source>
        <translation>
            <numerusform>略過了已有的 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files could not be used.</source>
        <translation>
            <numerusform>有 %n 個檔案無法使用。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::LevelMenu</name>
    <message>
        <source>&amp;Custom…</source>
        <translation>自訂(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::MainWindow</name>
    <message>
        <source>Rescue my games, and keep the damaged file</source>
        <translation>搶救我的對局，並保留損壞的檔案</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>難度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;About Puzzlebox</source>
        <translation>關於 Puzzlebox(&amp;A)</translation>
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
        <translation>成績(&amp;G)</translation>
    </message>
    <message>
        <source>Chil&amp;d Mode</source>
        <translation>兒童模式(&amp;D)</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>兒童</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Notice</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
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
        <translation>題本的頁面</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 頁</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PaperActions</name>
    <message>
        <source>Prin&amp;t…</source>
        <translation>列印(&amp;T)…</translation>
    </message>
    <message>
        <source>Make a &amp;Book…</source>
        <translation>列印題本(&amp;B)…</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>題本</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存新檔(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::PartsCard</name>
    <message>
        <source>Practise it</source>
        <translation>練一練</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>時間花在哪裡</translation>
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
        <translation>失誤</translation>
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
        <translation>換一個</translation>
    </message>
    <message>
        <source>Your sticker</source>
        <translation>你的貼紙</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一個</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>選一個來玩</translation>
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
        <translation>年齡</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小貓</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>貓熊</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐龍</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鵝</translation>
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
        <translation>小魚</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>刺蝟</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鴨子</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>瓢蟲</translation>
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
        <translation>騎士</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>海盜</translation>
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
        <translation>確定</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>13 or older</source>
        <translation>13 歲以上</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未填寫</translation>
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
        <translation>Puzzlebox 備份 (*%1)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Switch Player…</source>
        <translation>切換玩家(&amp;S)…</translation>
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
        <translation>還原備份(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everyone…</source>
        <translation>備份所有玩家(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>備份(&amp;B)…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>備份</translation>
    </message>
    <message>
        <source>Backed up to “%1”. To use it, choose Players &gt; Restore on any computer.</source>
        <translation>已備份到「%1」。在任何一台電腦上選「玩家 &gt; 還原備份」就能用。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在備份…</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Nothing can be restored for now. %1</source>
        <translation>暫時無法還原備份。%1</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>正在讀取備份…</translation>
    </message>
    <message>
        <source>&amp;Edit Players…</source>
        <translation>管理玩家(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Edit Player…</source>
        <translation>修改玩家資料(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ProgressPage</name>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（匯入）</translation>
    </message>
    <message>
        <source>&amp;Import Replays…</source>
        <translation>匯入重播(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Folder of Replays</source>
        <translation>匯入資料夾裡的重播</translation>
    </message>
    <message>
        <source>Practise &amp;Drills</source>
        <translation>練錯題(&amp;D)</translation>
    </message>
    <message>
        <source>Positions from your own games where you lost or hesitated</source>
        <translation>你在對局中踩雷或猶豫過的局面</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>T&amp;rends</source>
        <translation>趨勢(&amp;R)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Drills (%1)</source>
        <translation>錯題（%1）</translation>
    </message>
    <message>
        <source>Other Boards</source>
        <translation>其他盤面</translation>
    </message>
    <message>
        <source>Importing replays…</source>
        <translation>正在匯入重播…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>G&amp;ames</source>
        <translation>對局(&amp;A)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ReadingChooser</name>
    <message>
        <source>Choose a Reading</source>
        <translation>選擇讀法</translation>
    </message>
    <message>
        <source>Which is it?</source>
        <translation>是哪一個？</translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation>是這樣嗎？</translation>
    </message>
    <message>
        <source>The text does not say which game it is for.</source>
        <translation>這段文字沒有寫明是哪個遊戲的。</translation>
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
            <numerusform>%n 次失誤</numerusform>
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
            <numerusform>%n 次長時間停頓</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wasted clicks</source>
        <translation>
            <numerusform>%n 次無效點擊</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlebox::ReplayPage</name>
    <message>
        <source>Play from &amp;Here</source>
        <translation>從這裡接著玩(&amp;H)</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>從這裡接著玩</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>下一步(&amp;F)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>進度</translation>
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
        <translation>暫停(&amp;P)</translation>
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
        <translation>結束覆盤(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>下一個標記(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious Mark</source>
        <translation>上一個標記(&amp;R)</translation>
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
        <translation>併入這台電腦上的「%1」</translation>
    </message>
    <message>
        <source>New on this computer</source>
        <translation>加入為新玩家</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>Only what is missing will be added. Every game that is here stays as it is.</source>
        <translation>只加入這台電腦上沒有的內容，現有的遊戲都不會更動。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::RestoreProgress</name>
    <message>
        <source>Restoring…</source>
        <translation>正在還原…</translation>
    </message>
    <message numerus="yes">
        <source>%n games were restored.</source>
        <translation>
            <numerusform>已還原 %n 局遊戲。</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup was restored. It had no new games.</source>
        <translation>備份已還原，裡面沒有新的遊戲。</translation>
    </message>
    <message>
        <source>Everything in that backup is here already.</source>
        <translation>備份裡的內容這台電腦上都有了。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::ResultCard</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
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
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>刪除玩家</translation>
    </message>
    <message>
        <source>Remove “%1”? Their games, records, Journey and stickers will be deleted. Only a backup can bring them back.</source>
        <translation>要刪除「%1」嗎？這位玩家的遊戲、紀錄、闖關進度和貼紙都會一起刪除，只有備份才能找回。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>備份…</translation>
    </message>
</context>
<context>
    <name>puzzlebox::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>動畫</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Sounds</name>
    <message>
        <source>S&amp;ound</source>
        <translation>音效(&amp;O)</translation>
    </message>
    <message>
        <source>Turn sound off</source>
        <translation>關閉音效</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <translation>開啟音效</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Store</name>
    <message>
        <source>the folder cannot be written</source>
        <translation>資料夾無法寫入</translation>
    </message>
    <message>
        <source>“%1” was removed or replaced. The games on the boards are being saved there again.</source>
        <translation>「%1」被刪除或取代了。正在把目前的對局重新存進去。</translation>
    </message>
    <message>
        <source>Settings are not being saved, because “%1” cannot be written (%2).</source>
        <translation>設定沒有儲存，因為「%1」無法寫入（%2）。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::TrendChart</name>
    <message>
        <source>Win a new game without hints, and your times appear here.</source>
        <translation>不用提示完成一局新遊戲，時間就會顯示在這裡。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::TrendsCard</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最快時間</translation>
    </message>
    <message>
        <source>Fewest steps</source>
        <translation>最少步數</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高%1</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>局數</translation>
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
        <translation>目前 %1 連勝，最長 %2 連勝</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Each dot is a game, and the line is their running mean</source>
        <translation>每個點是一局，曲線是近期平均</translation>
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
        <translation>兒童模式</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>誰要玩？</translation>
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
        <translation>記憶體不足，無法完成。</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>出錯了：%1</translation>
    </message>
</context>
<context>
    <name>puzzlebox::Workspace</name>
    <message>
        <source>Making the board…</source>
        <translation>正在產生盤面…</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>正在開啟對局…</translation>
    </message>
    <message>
        <source>No board is on screen.</source>
        <translation>畫面上沒有盤面。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::JourneyMap</name>
    <message>
        <source>Level %1, with %2 of 3 stars</source>
        <translation>第 %1 關，3 顆星中得了 %2 顆</translation>
    </message>
    <message>
        <source>Journey Map</source>
        <translation>闖關地圖</translation>
    </message>
    <message>
        <source>&amp;Enemies</source>
        <translation>敵人(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>迷霧(&amp;F)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Stars won: %1</source>
        <translation>已得星星：%1</translation>
    </message>
    <message>
        <source>Play level %1</source>
        <translation>玩第 %1 關</translation>
    </message>
    <message>
        <source>Level %1, where you are</source>
        <translation>第 %1 關，你在這裡</translation>
    </message>
    <message>
        <source>Level %1, not reached yet</source>
        <translation>第 %1 關，還沒解鎖</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::MazeCoach</name>
    <message>
        <source>You are cornered. Take any step: you only go back a little.</source>
        <translation>你被擋住了。隨便走一步吧：只會退回一小段。</translation>
    </message>
    <message>
        <source>There is no way through this maze.</source>
        <translation>這個迷宮走不通。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::MazeDraftView</name>
    <message>
        <source>Show the way</source>
        <translation>顯示走法</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::MazeView</name>
    <message>
        <source>Next level</source>
        <translation>下一關</translation>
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
        <translation>難一點</translation>
    </message>
    <message>
        <source>Find the way through. What does it draw?</source>
        <translation>走出迷宮，看看你走的路畫出了什麼？</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::ShapeDialog</name>
    <message>
        <source>Kinds of maze</source>
        <translation>迷宮種類</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>開始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a Kind of Maze</source>
        <translation>選擇迷宮類型</translation>
    </message>
</context>
<context>
    <name>puzzlebox::maze::SmallMap</name>
    <message>
        <source>Small map</source>
        <translation>小地圖</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::AdviceCard</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::MinesBoardView</name>
    <message>
        <source>Chance of a mine: %1%</source>
        <translation>是地雷的機率：%1%</translation>
    </message>
    <message>
        <source>Estimated chance of a mine: %1%</source>
        <translation>是地雷的機率（估計）：%1%</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::MinesDraftView</name>
    <message>
        <source>Mines in all</source>
        <translation>地雷總數</translation>
    </message>
</context>
<context>
    <name>puzzlebox::mines::MinesView</name>
    <message>
        <source>Practise this</source>
        <translation>練習此技巧</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>從這裡再試</translation>
    </message>
    <message>
        <source>Another example</source>
        <translation>再來一題</translation>
    </message>
    <message>
        <source>Open them</source>
        <translation>翻開它們</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>翻開它</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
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
        <translation>課程：%1</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>過關了！</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>你踩到地雷了</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>告訴我為什麼</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>懂了</translation>
    </message>
    <message>
        <source>%1 is a mine that we can work out. Click one to see how.</source>
        <translation>%1 表示推得出來的地雷。按其中一個，看看是怎麼推的。</translation>
    </message>
    <message>
        <source>Lesson passed!</source>
        <translation>這一課通過了！</translation>
    </message>
    <message>
        <source>Remove the flag and open it</source>
        <translation>拔掉旗並翻開</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>學玩踩地雷</translation>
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
        <translation>時間花在哪裡</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::CropDialog</name>
    <message>
        <source>Crop the Photo</source>
        <translation>裁切相片</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>縮放(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>開始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Drag the frame over the part that you want. Drag a corner, or scroll, to zoom.</source>
        <translation>把框拖曳到想要的部分。拖曳一角或捲動滾輪可以縮放。</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::CropFrame</name>
    <message>
        <source>The part of the photo to use</source>
        <translation>要使用的相片範圍</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::GalleryDialog</name>
    <message>
        <source>Choose a Picture</source>
        <translation>選擇圖片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Photo %1</source>
        <translation>相片 %1</translation>
    </message>
    <message>
        <source>&amp;Add a Photo…</source>
        <translation>加入相片(&amp;A)…</translation>
    </message>
    <message>
        <source>C&amp;rop…</source>
        <translation>裁切(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>開始玩(&amp;P)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::PictureChooser</name>
    <message>
        <source>Add a Photo</source>
        <translation>加入相片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>圖片 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>puzzlebox::slide::SlideView</name>
    <message>
        <source>Some tiles look alike, so the numbers are on.</source>
        <translation>有些方塊看起來一樣，所以顯示了數字。</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>選擇圖片…</translation>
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
            <numerusform>%1 塊中有 %n 塊已歸位</numerusform>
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
        <translation>我自己來</translation>
    </message>
    <message>
        <source>Solve it for me</source>
        <translation>幫我拼好</translation>
    </message>
    <message>
        <source>Steps to go: %1. Click the board or press a key to take over.</source>
        <translation>還差 %1 步。按一下盤面或按任意鍵即可接手。</translation>
    </message>
    <message>
        <source>Steps to go this way: %1. Press Hint again to have the tile moved for you.</source>
        <translation>照這樣還差 %1 步。再按一次「提示」就替你移動這一塊。</translation>
    </message>
    <message>
        <source>Your best average of %1!</source>
        <translation>刷新了 %1 次平均的紀錄！</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>在協助下拼好了</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>滑動次數</translation>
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
        <translation>本階段</translation>
    </message>
    <message>
        <source>Whole game</source>
        <translation>整局</translation>
    </message>
    <message>
        <source>Looking for the best way…</source>
        <translation>正在尋找最佳解…</translation>
    </message>
    <message>
        <source>It was not finished.</source>
        <translation>沒有拼完。</translation>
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
