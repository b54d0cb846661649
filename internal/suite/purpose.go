package suite

import (
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas/internal/fault"
)

// Purpose says in a line what the case catches.
func (c Case) Purpose() string {
	switch kind, rest, _ := strings.Cut(c.Name, "-"); kind {
	case "misread", "fault":
		told, _, _ := strings.Cut(fault.First(fault.ID(rest)).Advice, ". ")
		return fmt.Sprintf("Catches the fault %s. For example: %s.", rest, strings.Replace(told, "Your", "a", 1))
	case "par":
		return fmt.Sprintf("Wins whose par is %s. Catches a lower depth limit.", rest)
	}
	return purposes[c.Name]
}

var purposes = map[string]string{
	sampleName:                    "The problem's sample.",
	"one-board":                   "Catches reading that needs a second board, or a blank line after the last.",
	"corners":                     "Catches wrong bounds at the corners.",
	"edges":                       "Catches wrong bounds along the edges.",
	"trap-memory-without-enemies": "Catches a search that remembers states without the enemies' cells.",
	"trap-memory-weak-hash":       "Catches a search that remembers states by a weak hash.",
	"trap-dead-end-stops-search":  "Catches a search that gives up at a state with no move.",
	"wreck-chains":                "Catches wrecks that sink no enemy.",
	"three-way-collisions":        "Catches a third enemy that survives a collision.",
	"two-on-one-rock":             "Catches a rock that sinks only the first enemy of a turn.",
	"two-wrecks-in-a-turn":        "Catches a program that handles only one collision a turn.",
	"four-wrecks":                 "Catches too little room for wrecks.",
	"back-to-the-start":           "Catches a ship that may not return to where it began.",
	"where-an-enemy-was":          "Catches an enemy's first cell that is never cleared.",
	"caught-as-the-last-sink":     "Catches a win counted when the last enemies sink on the ship.",
	"left-with-no-move":           "Catches a ship with no move that stands still or wins.",
	"walled-in-by-a-wreck":        "Catches a ship that escapes, or wins, when a wreck walls it in.",
	"wreck-in-the-way":            "Catches a ship that sails onto wrecks.",
	"one-way-to-win":              "Long wins with no second line. Catches any wrong pruning.",
	"costly":                      "The boards with the most states. Catches slow searches and small tables.",
	"random-cramped":              "Small crowded boards at random. Catches faults that no other file aims at.",
	"random":                      "Boards of every density at random. Catches state that leaks between boards.",
}
