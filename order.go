package sevenseas

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// An Order asks for random boards, all different. It gives the same boards on
// every machine and in every release, and the same as the command's gen.
type Order struct {
	Count int // from 1 to ten million
	Seed  uint64
	Want  Want // "" for either verdict
	Par   int  // 0 for any

	// Each board's numbers of pieces are drawn from these, as far as it has
	// room. Left nil, they are 1 to 9 enemies and 0 to 12 rocks.
	Enemies, Rocks *Range
}

// A Range is the whole numbers from Min to Max.
type Range struct{ Min, Max int }

// A Want is the verdict that an [Order] asks for.
type Want string

// The verdicts to ask for.
const (
	WantWin  Want = "win"
	WantLoss Want = "loss"

	// WantUnique is a win that has exactly one shortest plan.
	WantUnique Want = "unique"
)

const (
	// maxCount bounds the memory that keeps an order's boards different.
	maxCount = 10_000_000

	group = 1024 // boards drawn at once

	// An order gives up after a round of tries that finds fewer than enough
	// boards, unless another such round would fill it.
	round  = 1 << 21
	enough = 10_000
)

// Boards yields the order's boards as it finds them, and ends at an error. That
// comes first if the order is impossible, and later if its boards prove too rare
// to find, which takes a second or so.
func (o Order) Boards() iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		err := o.impossible()
		if err == nil {
			err = o.fill(func(b Board) bool { return yield(b, nil) })
		}
		if err != nil {
			yield(Board{}, err)
		}
	}
}

func (o Order) fill(take func(Board) bool) error {
	var (
		density = o.density()
		seen    = draw.NewSeen(o.Count + group) // the last group may overshoot
		drawn   = make([]Board, group)
		found   int
	)
	for tries, before := 0, 0; ; {
		for i := range drawn {
			dice := draw.NewDice(o.Seed, tries+i)
			drawn[i] = Board{dice.Place(density)}
		}
		for _, b := range seen.KeepNew(piecesOf(o.keepFitting(drawn))) {
			found++
			if !take(Board{b}) || found == o.Count {
				return nil
			}
		}
		tries += len(drawn)
		if tries%round == 0 {
			if found-before < min(enough, o.Count-found) {
				return gaveUp(found, tries)
			}
			before = found
		}
	}
}

func (o Order) density() draw.Density {
	d := draw.Mixed
	if o.Enemies != nil {
		d.Enemies = draw.Range(*o.Enemies)
	}
	if o.Rocks != nil {
		d.Rocks = draw.Range(*o.Rocks)
	}
	return d
}

// keepFitting moves the boards that have the verdict and par asked for to the front, and returns them.
func (o Order) keepFitting(boards []Board) []Board {
	kept := boards[:0]
	switch {
	case o.Par > 0, o.Want == WantUnique:
		for i, s := range AppendSolutions(nil, boards) {
			atPar := s.Win && (o.Par == 0 || len(s.Plan) == o.Par)
			if atPar && (o.Want != WantUnique || boards[i].onlyShortest(s.Plan)) {
				kept = append(kept, boards[i])
			}
		}
	case o.Want != "":
		for i, win := range AppendWinnable(nil, boards) {
			if win == (o.Want == WantWin) {
				kept = append(kept, boards[i])
			}
		}
	default:
		return boards
	}
	return kept
}

// onlyShortest reports whether b's plan is its one shortest win: no other move along it wins as soon.
func (b Board) onlyShortest(plan Plan) bool {
	for i, best := range plan {
		for _, t := range slices.Collect(b.Turns()) {
			if t.Move == best {
				b = t.After
			} else if other := t.After.Solve(); other.Win && len(other.Plan) < len(plan)-i {
				return false
			}
		}
	}
	return true
}

func gaveUp(found, tries int) error {
	if found == 0 {
		return fmt.Errorf("no such board was found in %d tries; try other numbers of enemies and rocks", tries)
	}
	return fmt.Errorf("only %d such boards were found in %d tries; ask for that many or fewer", found, tries)
}

// impossible returns the reason, if the order is known to be beyond filling.
func (o Order) impossible() error {
	d := o.density()
	switch enemies, rocks := d.Enemies, d.Rocks; {
	case o.Count < 1 || o.Count > maxCount:
		return fmt.Errorf("the count must be from 1 to %d", maxCount)
	case o.Want != "" && o.Want != WantWin && o.Want != WantLoss && o.Want != WantUnique:
		return fmt.Errorf("the verdict wanted must be %q, %q or %q, not %q", WantWin, WantLoss, WantUnique, o.Want)
	case enemies.Min > enemies.Max || rocks.Min > rocks.Max:
		return errors.New("a range must run from low to high")
	case enemies.Min < 1 || enemies.Max > MaxEnemies:
		return fmt.Errorf("a board has 1 to %d enemies", MaxEnemies)
	case rocks.Min < 0:
		return errors.New("a board has 0 rocks or more")
	case rocks.Min > cells.Count-1-enemies.Min:
		const message = "more pieces than cells: beside the ship and the enemies, the %d cells hold at most %d rocks"
		return fmt.Errorf(message, cells.Count, cells.Count-1-enemies.Min)
	case o.Par < 0 || o.Par > MaxPar:
		return fmt.Errorf("no board has par %d: a win takes at most %d moves, and at least one", o.Par, MaxPar)
	case o.Par > 0 && o.Want == WantLoss:
		return errors.New("a lost board has no par")
	case (o.Par > 0 || o.Want == WantWin || o.Want == WantUnique) && enemies.Max == 1 && rocks.Max == 0:
		return errors.New("no board with one enemy and no rocks is a win: nothing can sink that enemy")
	}
	if n := boardsOf(d); n < float64(o.Count) {
		return fmt.Errorf("only %.0f different boards have those numbers of enemies and rocks", n)
	}
	return nil
}

// boardsOf returns how many different boards have the density. It is exact
// far beyond the largest order, and math/big would swell the web page.
func boardsOf(d draw.Density) float64 {
	choose := func(n, k int) float64 {
		ways := 1.0
		for i := range min(k, n-k) {
			ways = ways * float64(n-i) / float64(i+1)
		}
		return ways
	}
	const others = cells.Count - 1
	total := 0.0
	for enemies := d.Enemies.Min; enemies <= d.Enemies.Max; enemies++ {
		for rocks := d.Rocks.Min; rocks <= min(d.Rocks.Max, others-enemies); rocks++ {
			total += choose(others, enemies) * choose(others-enemies, rocks)
		}
	}
	return total * cells.Count
}
