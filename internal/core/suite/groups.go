package suite

import "strings"

// A Group is a part of the suite that a score is given for.
type Group byte

// The groups.
const (
	TheSample Group = iota
	Rules
	LongWins
	Random
	Speed
	TheirInput // stands for all of those when the boards are the user's; no case is in it
)

// Groups are those that the suite's cases are in.
var Groups = []Group{TheSample, Rules, LongWins, Random, Speed}

// Group returns the group that the case is in.
func (c Case) Group() Group {
	switch {
	case c.Name == sampleName:
		return TheSample
	case c.Name == "costly":
		return Speed
	case strings.HasPrefix(c.Name, "random"):
		return Random
	case strings.HasPrefix(c.Name, "trap-"), c.Name == "one-way-to-win":
		return LongWins
	case strings.HasPrefix(c.Name, "par-") && c.Name >= "par-4":
		return LongWins
	}
	return Rules
}
