package sevenseas_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
)

const firstSample = `
........
.E.#....
...E....
..#.....
........
........
..S.....
........
........`

func mustParse(text string) sevenseas.Board {
	b, err := sevenseas.ParseBoard(text)
	if err != nil {
		log.Fatal(err)
	}
	return b
}

func Example() {
	b, err := sevenseas.ParseBoard(firstSample)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Winnable())
	fmt.Println(b.Solve().Plan)
	// Output:
	// true
	// N N
}

func ExampleNewBoard() {
	ship, enemy, rock := sevenseas.Cell{Row: 0, Col: 0}, sevenseas.Cell{Row: 0, Col: 4}, sevenseas.Cell{Row: 1, Col: 3}
	b, err := sevenseas.NewBoard(ship, []sevenseas.Cell{enemy}, []sevenseas.Cell{rock})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.At(rock), "at", rock)
	fmt.Println("enemies at", slices.Collect(b.Cells(sevenseas.Enemy)))
	// Output:
	// rock at d2
	// enemies at [e1]
}

func ExampleBoard_Play() {
	turn, err := mustParse(firstSample).Play(sevenseas.N)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("ship", turn.From, turn.To, "caught:", turn.Caught)
	for _, e := range turn.Enemies {
		fmt.Println("enemy", e.From, e.To, e.Fate)
	}
	fmt.Println("then", turn.After.Solve().Plan)
	// Output:
	// ship c7 c6 caught: false
	// enemy b2 c3 afloat
	// enemy d3 c4 hit a rock
	// then N
}

func ExampleBoard_Turns() {
	b := mustParse("S.E#.... ........ ........ ........ ........ ........ ........ ........ ........")
	for turn := range b.Turns() {
		fmt.Println(turn.Move, turn.After.Status())
	}
	// Output:
	// E caught
	// SE caught
	// S in play
}

func ExampleBoard_With() {
	at, _ := sevenseas.ParseCell("c4")
	b, err := mustParse(firstSample).With(at, sevenseas.Wreck)
	if err != nil {
		log.Fatal(err)
	}
	text, err := json.Marshal(b)
	fmt.Println(string(text), err)
	// Output: "........\n.E.#....\n...E....\n..%.....\n........\n........\n..S.....\n........\n........\n" <nil>
}

// These are the boards of "sevenseas gen --count 2 --seed 1 --par 3 --rocks 0".
func ExampleOrder() {
	order := sevenseas.Order{Count: 2, Seed: 1, Par: 3, Rocks: &sevenseas.Range{}}
	for b, err := range order.Boards() {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(b.Solve().Plan)
	}
	// Output:
	// SW NW N
	// SE SE NW
}

func ExampleMoveError() {
	b := mustParse("S#...... ........ ........ ........ ........ ........ ........ ........ .......E")
	_, err := b.Play(sevenseas.E)
	fmt.Println(errors.Is(err, sevenseas.ErrBlocked), err)
	// Output: true E is blocked by the rock at b1
}

func ExampleBoards() {
	f, err := os.Open("testdata/sample.in")
	if err != nil {
		log.Fatal(err)
	}
	defer f.Close()
	for b, err := range sevenseas.Boards(f) {
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(b.Winnable())
	}
	// Output:
	// true
	// false
	// false
}

func ExampleParseError() {
	_, err := sevenseas.ParseBoard(strings.Replace(firstSample, "S", "X", 1))
	if mistake, ok := errors.AsType[*sevenseas.ParseError](err); ok {
		fmt.Println("line", mistake.Line, "column", mistake.Column)
	}
	// Output: line 8 column 3
}

// Reading and solving many boards at a time is the fastest way through a file.
func ExampleReader() {
	in := sevenseas.NewReader(strings.NewReader(firstSample + "\n" + firstSample))
	boards := make([]sevenseas.Board, 4096)
	var wins []bool
	for {
		n, err := in.Read(boards)
		wins = sevenseas.AppendWinnable(wins, boards[:n])
		if err != nil {
			fmt.Println(wins, err)
			return
		}
	}
	// Output: [true true] EOF
}
