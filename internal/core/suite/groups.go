package suite

import "strings"

// A Group is a part of the suite that a score is given for.
type Group byte

// The groups. Each is a letter, so that a line of them can label the suite's boards.
const (
	TheSample Group = 's'
	Rules     Group = 'r'
	LongWins  Group = 'l'
	Random    Group = 'x'
	Speed     Group = 'c'
)

// Group returns the group that the case is in.
func (c Case) Group() Group {
	switch {
	case c.Name == sampleName:
		return TheSample
	case c.Name == "costly":
		return Speed
	case strings.HasPrefix(c.Name, "random"):
		return Random
	case strings.HasPrefix(c.Name, "trap-"), c.Name == "one-way-to-win", strings.HasPrefix(c.Name, "par-") && c.Name >= "par-4":
		return LongWins
	}
	return Rules
}
