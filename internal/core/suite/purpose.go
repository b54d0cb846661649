package suite

import "strings"

// Purpose says in a line what the case catches. The released lines are kept as they were written.
func (c Case) Purpose() string {
	released, _ := found.ReadFile("found/purposes.txt") // it is embedded
	for line := range strings.Lines(string(released)) {
		if purpose, ok := strings.CutPrefix(line, c.Name+": "); ok {
			return strings.TrimSpace(purpose)
		}
	}
	return "Catches the fault " + strings.TrimPrefix(c.Name, "fault-") + "."
}
