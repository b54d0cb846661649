package gen

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"sync/atomic"

	"github.com/sevenseas/sevenseas"
)

// MaxCount is the most boards in one order.
const MaxCount = 10_000_000

// An order is tried in rounds, and gives up after one that finds fewer than
// enough boards, unless another such round would fill it. So it fails within a
// round of the boards running out or proving rare.
const (
	round  = 1 << 21 // tries
	enough = 10_000
)

// A Want is the verdict that an order asks for.
type Want string

// The verdicts. The zero Want takes either.
const (
	Win  Want = "win"
	Loss Want = "loss"
)

// An Order asks for distinct boards.
type Order struct {
	Count   int
	Seed    Seed
	Density Density
	Want    Want
	Par     int // 0 for any

	// Found counts the boards found so far.
	Found atomic.Int64
}

// Fill returns the first Count distinct boards of the seed that fit the
// order. It finds them all before it returns, and so never falls short.
func (o *Order) Fill() (iter.Seq[sevenseas.Board], error) {
	if err := o.impossible(); err != nil {
		return nil, err
	}
	picks, err := o.pick()
	if err != nil {
		return nil, err
	}
	return func(yield func(sevenseas.Board) bool) {
		for _, n := range picks {
			if !yield(o.Seed.Board(o.Density, n)) {
				return
			}
		}
	}, nil
}

// pick returns the boards' places in the seed's sequence, which are smaller than boards.
func (o *Order) pick() ([]int, error) {
	const group = 1024
	var (
		picks  = make([]int, 0, o.Count)
		seen   = make(map[fingerprint]struct{}, o.Count)
		boards [group]sevenseas.Board
		prints [group]fingerprint
	)
	for tries, before := 0, 0; ; {
		for i := range boards {
			boards[i], prints[i] = o.Seed.draw(o.Density, tries+i)
		}
		for i, fits := range o.fit(boards[:]) {
			if _, repeat := seen[prints[i]]; fits && !repeat {
				seen[prints[i]] = struct{}{}
				if picks = append(picks, tries+i); len(picks) == o.Count {
					return picks, nil
				}
			}
		}
		o.Found.Store(int64(len(picks)))
		if tries += group; tries%round == 0 {
			if len(picks)-before < min(enough, o.Count-len(picks)) {
				return nil, gaveUp(len(picks), tries)
			}
			before = len(picks)
		}
	}
}

// fit reports for each board whether it has the verdict and par asked for.
func (o *Order) fit(boards []sevenseas.Board) []bool {
	fits := make([]bool, 0, len(boards))
	switch {
	case o.Par > 0:
		for _, s := range sevenseas.AppendSolutions(nil, boards) {
			fits = append(fits, len(s.Plan) == o.Par)
		}
	case o.Want != "":
		for _, win := range sevenseas.AppendWinnable(nil, boards) {
			fits = append(fits, win == (o.Want == Win))
		}
	default:
		for range boards {
			fits = append(fits, true)
		}
	}
	return fits
}

func gaveUp(found, tries int) error {
	if found == 0 {
		return fmt.Errorf("no such board was found in %d tries; try other numbers of enemies and rocks", tries)
	}
	return fmt.Errorf("only %d such boards were found in %d tries, so none is printed; ask for that many or fewer", found, tries)
}

// impossible returns the reason, if the order is known to be beyond filling.
func (o *Order) impossible() error {
	enemies, rocks := o.Density.Enemies, o.Density.Rocks
	switch {
	case o.Count < 1 || o.Count > MaxCount:
		return fmt.Errorf("the count must be from 1 to %d", MaxCount)
	case enemies.Min < 1 || enemies.Max > sevenseas.MaxEnemies:
		return fmt.Errorf("a board has 1 to %d enemies", sevenseas.MaxEnemies)
	case rocks.Min > cellCount-1-enemies.Min:
		return fmt.Errorf("more pieces than cells: beside the ship and the enemies, the %d cells hold at most %d rocks", cellCount, cellCount-1-enemies.Min)
	case o.Par > sevenseas.MaxPar:
		return fmt.Errorf("no board has par %d: a win takes at most %d moves", o.Par, sevenseas.MaxPar)
	case o.Par > 0 && o.Want == Loss:
		return errors.New("a lost board has no par")
	case (o.Par > 0 || o.Want == Win) && enemies.Max == 1 && rocks.Max == 0:
		return errors.New("no board with one enemy and no rocks is a win: nothing can sink that enemy")
	}
	if n := o.Density.boards(); n.Cmp(big.NewInt(int64(o.Count))) < 0 {
		return fmt.Errorf("only %v different boards have those numbers of enemies and rocks", n)
	}
	return nil
}

// boards returns how many different boards have the density.
func (d Density) boards() *big.Int {
	const others = cellCount - 1
	total := new(big.Int)
	for enemies := d.Enemies.Min; enemies <= d.Enemies.Max; enemies++ {
		for rocks := d.Rocks.Min; rocks <= min(d.Rocks.Max, others-enemies); rocks++ {
			ways := new(big.Int).Binomial(others, int64(enemies))
			total.Add(total, ways.Mul(ways, new(big.Int).Binomial(int64(others-enemies), int64(rocks))))
		}
	}
	return total.Mul(total, big.NewInt(cellCount))
}
