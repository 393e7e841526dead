## The games' names and rules, for pages and for `tefter play`.
## A variable that is `true` or `false` chooses between rules.

game-verbatim = { $text }
game-player = Player { $number }
game-stones = Taking stones
game-stones-rules = The player to move takes { $takes } { $largest ->
    [one] stone
   *[other] stones
} from the pile.
game-stones-repeat = The take may not equal the opponent’s last take.
game-stones-sum = Two takes in a row may not add up to { $sum }.
game-stones-after = After a take of { $previous }, a take of { $next } is not allowed.
game-stones-normal = A player who cannot move loses.
game-stones-misere = A player who cannot move wins.
game-stones-stuck-loses = A player loses by taking the last stone, or by having no move while stones remain.
game-stones-take = { $stones } { $n ->
    [one] stone
   *[other] stones
}
game-tic-tac-toe = { $misere ->
    [true] Misère tic-tac-toe
   *[false] Tic-tac-toe
}
game-mnk = { $k } in a line on { $m } × { $n } squares
game-mnk-rules = The players write X and O in turn. The first to have { $k } in a row, a column or a diagonal { $misere ->
    [true] loses
   *[false] wins
}.
game-wild = Wild tic-tac-toe
game-wild-rules = Each player may write X or O. Whoever completes { $k } of one mark in a line { $misere ->
    [true] loses
   *[false] wins
}.
game-scrabble = Number Scrabble
game-scrabble-rules = The players pick free numbers in turn. The first to hold three that add up to 15 wins.
game-notakto = Notakto
game-notakto-rules = Both players write X. A line kills its board, and whoever kills the last board loses.
game-treblecross = Treblecross
game-treblecross-rules = Both players write X. Whoever makes three side by side wins.
game-harary = Harary’s game
game-harary-rules = The players write X and O in turn. The first to form the animal, turned or mirrored too, wins.
game-cube = Tic-tac-toe in a cube
game-cube-rules = The players write X and O in turn. { $k } in a straight line win, also across the layers.
game-quantum = Quantum tic-tac-toe
game-quantum-rules = X begins. A move writes a spooky mark (x1) in two squares.
game-quantum-collapse = When marks close a cycle, the other player chooses the square of the last one, and the marks joined to it become classical (X1).
game-quantum-ending = A line of classical marks wins. If both players get a line, { $whole ->
    [true] it is a draw
   *[false] the older wins by half a point
}.
game-quantum-pair = squares { $a } and { $b }
game-quantum-collapse-to = the mark collapses to square { $square }
game-ultimate = Ultimate tic-tac-toe
game-ultimate-rules = X begins. Your square names the board of the next move. A line of won boards wins the game.
game-ultimate-won = A line wins a small board, which { $close ->
    [true] closes
   *[false] stays open until it is full
}.

## Lists inside a sentence

# $most is every item but the last, and $n the number of items.
list-or = { $most } or { $last }
list-and = { $most } and { $last }
list-separator = ,{ " " }

## Why a game has ended. $result is for the player who would move next.

ending-line = Whoever completes a line { $misere ->
    [true] loses
   *[false] wins
}.
ending-no-line = The board is full, and nobody has a line.
ending-shape = The animal: { $squares }.
ending-animal = { $result ->
    [draw] The board is full, and nobody has formed the animal.
   *[other] Whoever forms the animal wins.
}
ending-fifteen = { $result ->
    [draw] All the numbers are taken, and no three in one hand add up to 15.
   *[other] Three numbers that add up to 15 win.
}
ending-notakto = Whoever kills the last board loses.
ending-treblecross = Whoever makes three crosses side by side wins.
ending-last-stone = Whoever takes the last stone loses.
ending-quantum = { $result ->
    [draw] { $whole ->
        [true] Nobody has a line of classical marks, or both players have one.
       *[false] Nobody has a line of classical marks.
    }
    [half-win] Both players have a line, and the older one wins.
    [half-loss] Both players have a line, and the older one wins.
   *[other] A line of classical marks wins.
}
ending-ultimate = { $result ->
    [draw] No move is left, and nobody has won three boards in a line.
   *[other] Three won boards in a line win the game.
}

## The menus of a game's settings

setting-pile = Stones in the pile
setting-take = Takes
setting-forbid = Restriction
setting-misere = A line loses
setting-stones-misere = No move wins
setting-stuck-loses = Being stuck loses
setting-m = Rows
setting-mnk-n = Columns
setting-k = In a line
setting-boards = Boards
setting-length = Squares in the row
setting-animal = Animal
setting-side = Side of the board
setting-cube-n = Side of the cube
setting-d = Dimensions
setting-whole-wins-only = No half points
setting-won-boards-stay-open = Won boards stay open

## Pictures of positions

picture-stones = Stones: { $stones }
picture-free = Free
picture-cards = { $count ->
    [0] none
   *[other] { $cards }
}
picture-board = board { $number }
picture-dead = dead
picture-won = { $number }: { $mark } won
picture-layer = layer { $number }
picture-cycle = A cycle: the last mark must collapse to square { $a } or { $b }.

## A game in a page.
## The script puts a number, a name or nothing in place of $value, so no word may have to agree with it.

widget-game = Game
widget-opponent = Opponent
widget-perfect = perfect computer
widget-random = random computer
widget-human = another person
widget-starter = Who starts
widget-me = I do
widget-computer = the computer
widget-sign = Sign
widget-undo = Undo
widget-restart = New game
widget-hints = Score the moves
widget-win = win
widget-draw = draw
widget-loss = loss
widget-legend = The result for the player to move if nobody errs afterwards: { $value }. The number counts the moves to the end.
widget-board = Board
widget-square = square { $value }
widget-empty = empty
widget-line = The line: { $value }.
widget-moves = Choose a move
widget-you-moved = Your move: { $value }.
widget-computer-moved = The computer’s move: { $value }.
widget-first-moved = The first player’s move: { $value }.
widget-second-moved = The second player’s move: { $value }.
widget-you-turn = It is your turn{ $value }.
widget-computer-turn = It is the computer’s turn{ $value }.
widget-first-turn = It is the first player’s turn{ $value }.
widget-second-turn = It is the second player’s turn{ $value }.
widget-you-won = You win!
widget-computer-won = The computer wins.
widget-first-won = The first player wins.
widget-second-won = The second player wins.
widget-by-half = The margin is half a point.
widget-drawn = The game is a draw.
widget-stuck = No move is allowed.
widget-pile = { $n ->
    [0] The pile is empty.
    [one] The pile has { $stones } stone.
   *[other] The pile has { $stones } stones.
}
widget-strong = computer (can err)
widget-is-perfect = This computer never errs. You can beat it only from a winning position.
widget-is-strong = This game is too large for perfect play here. The computer looks for a good move, and it can err.
widget-legend-values = The result for the player to move if nobody errs afterwards: { $value }.
widget-unscored = The computer cannot score these moves yet, because too many positions remain.
widget-blocked = blocked
widget-no-move = No move is left.
widget-pile-size = Stones in the pile
widget-pick-two = Choose two squares.
widget-pick-second = Now choose the second square.
widget-you-hand = Your numbers
widget-computer-hand = The computer’s numbers
widget-first-hand = The first player’s numbers
widget-second-hand = The second player’s numbers
widget-free-cards = Free numbers
widget-shape = The animal
widget-own-shape = draw your own
widget-lesson-shape = the lesson’s
widget-no-engine = This game cannot start here. It needs a current browser, and the folder “assets” that came with the pages.
widget-no-choices = Other settings need a current browser, and the folder “assets” that came with the pages.
widget-failed = The computer could not go on. Start a new game.
widget-lost = these moves are not a game
widget-when-built = This game can be played in a browser, in the built page of the lesson.
widget-too-large = This game has too many positions to be played in the page. Play it on paper, or choose a smaller one.

## The rule explorer

explorer-explorer = Rule explorer
explorer-takes = Stones that a move may take
explorer-restriction = Restriction
explorer-none = none
explorer-repeat = the same take twice in a row
explorer-sum = two takes that add up to { $value }
explorer-ending = Ending
explorer-normal = no move loses
explorer-misere = no move wins
explorer-stuck-loses = the last stone or being stuck loses
explorer-no-takes = Choose at least one number.
explorer-idle = With these takes the restriction changes nothing.
explorer-period = Period: { $value }
explorer-preperiod = Preperiod: { $value }
explorer-strip = Losing piles in the picture: { $value }.
explorer-legend = The starter loses on the filled squares. The solid line marks the first period, the dotted one the preperiod.
explorer-own = The rule of this lesson (untick it to try others)
explorer-too-long = The period of this game is too long to be found here.
explorer-no-engine = Takes above { $value } need a current browser, and the folder “assets” that came with the pages.
explorer-wins = { $from ->
    [0] The starter wins every pile.
   *[other] From a pile of { $from } on, the starter always wins.
}
explorer-loses = { $from ->
    [0] The starter loses every pile.
   *[other] From a pile of { $from } on, the starter always loses.
}
explorer-remainders = { $from ->
    [0] The starter
   *[other] From a pile of { $from } on, the starter
} loses exactly when the number of stones, divided by { $period }, leaves { $remainders }.
explorer-many-remainders = { $from ->
    [0] The
   *[other] From a pile of { $from } on, the
} result depends on the remainder after division by { $period }. The number of losing remainders is { $count }.
explorer-earlier = The smaller piles that lose: { $piles }.
explorer-earlier-wins = The starter wins every smaller pile.
explorer-earlier-many = The number of smaller piles that lose is { $count }.
explorer-when-built = The rules can be changed in a browser, in the built page of the lesson.

## To the author of a cell whose widget cannot be made

widget-odd-picture = the picture “{ $picture }” does not have as many squares as the first ({ $size })
widget-no-square = the squares are numbered from 1 to { $size }, so there is no square { $square }
widget-same-sign = two moves leave the same sign in square { $square }; use Widget::text for this game
widget-illegal = “{ $text }” is not a legal move there; the legal ones are: { $legal }
widget-not-listed = only a game that `tefter play` has can offer settings or start after some moves
widget-offer-after = a widget can offer settings or start after some moves, but not both
widget-too-many = a menu can offer at most { $most } values
widget-same-name = two moves from one position are called “{ $name }”; give each its own name

## Settings that make no game, in a cell or on the command line

game-unknown = there is no game “{ $name }”; the games are { $names }
game-unknown-setting = { $game } has no setting “{ $name }”; { $count ->
    [0] it takes none
   *[other] its settings are { $names }
}
game-missing-setting = { $game } needs the setting “{ $name }”
game-setting-needs = “{ $name }” works only together with “{ $other }”
typed-switch = { $text } is neither true nor false
typed-whole = { $text } is not a whole number from 0 to { $most }
typed-positive = { $text } is not a whole number above 0
typed-take = { $text } is not a take; write whole numbers above 0, such as 1,2,3 or 1-10
typed-forbid = expected repeat, or a sum such as sum=4
unfit-board = a board needs from 1 to { $limit } squares, not { $rows } by { $columns }
unfit-row = row { $number } has { $length } squares, but row 1 has { $columns }
unfit-sign = square { $square } is { $sign }; write X, O or a dot
unfit-line = a line needs at least 1 mark, not 0
unfit-take = a take must be from 1 to { $limit } stones, not { $take }
unfit-takes = a game needs from 1 to { $limit } different takes, not { $count }
unfit-pile = a pile to play with can have at most { $limit } stones, not { $pile }
unfit-pile-help = `tefter solve stones --pile N` gives the winning takes for any pile
unfit-boards = Notakto needs from 1 to { $limit } boards, not { $boards }
unfit-length = a row to play on needs from 3 to { $limit } squares, not { $length }
unfit-short-row = three crosses need a row of at least 3 squares, not { $length }
unfit-side = the board's side must be from 1 to { $limit }, not { $side }
unfit-animal = { $text } is not an animal; draw one in rows of X and dots, such as XXX/.X., or name one of { $names }
unfit-apart = the squares of { $text } are not all joined along their sides
unfit-cube = a cube needs a side of at least 2 and at least 1 dimension, not { $n }^{ $d }
unfit-cells = a cube to play in can have at most { $limit } cells, and { $n }^{ $d } has more
