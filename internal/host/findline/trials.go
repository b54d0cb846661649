package findline

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// noEdit is the number with which the woven program runs as it was written.
const noEdit = -1

// A trial is an edit to try.
type trial struct {
	edit
	number int // This chooses it in the woven program. It is noEdit for an edit that must be built by itself.
}

var errorLine = pattern.Lazy(`(?m)^(.+?):(\d+):(?:\d+:)? +(?:error|required from here)(.*declared)?`)

// trialsOf returns the edits that are worth a trial, with those that need no build of their own first.
// For C, C++ and Java, it builds the woven program, and takes out what the compiler refuses until the rest builds.
func (s *search) trialsOf(edits []edit) (trials []trial, err error) {
	if !among(s.Program.Language(), "C C++ Java") {
		for _, e := range edits {
			trials = append(trials, trial{e, noEdit})
		}
		return trials, nil
	}
	var places []place
	for _, source := range s.sources {
		places = append(places, source.places()...)
	}
	hasPlace := func(e edit) bool { return slices.ContainsFunc(places, func(p place) bool { return p.holds(e) }) }
	// Outside those places lie declarations, where only a value or a macro is worth a build of its own.
	edits = slices.DeleteFunc(slices.Clone(edits), func(e edit) bool {
		t := e.tokens[e.first]
		isTypeSign := among(t.text, "< > >> = * &") // In a declaration, these are no operators.
		isVariable := isName(t.text) && (t.text != strings.ToUpper(t.text) || e.at(e.end) == "=")
		return (isTypeSign || isVariable) && !hasPlace(e) && !t.inMacro
	})
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.name, b.name), a.first-b.first) })

	for before := -1; before != len(edits)+len(places); { // It ends if a build teaches nothing.
		before = len(edits) + len(places)
		texts, weaves := map[string]string{}, map[string]*woven{}
		for _, source := range s.sources {
			w := source.weave(places, edits)
			texts[source.name], weaves[path.Base(source.name)] = w.String(), w
		}
		err = s.Built.Rebuild(s.ctx, texts, true)
		refused, ok := errors.AsType[*toolchain.CompileError](err)
		if !ok {
			break
		}
		edits, places = withoutRefused(refused.Output, weaves, edits, places)
	}
	if _, refused := errors.AsType[*toolchain.CompileError](err); refused {
		places, err = nil, nil
	}
	var alone []trial
	for number, e := range edits {
		if hasPlace(e) {
			trials = append(trials, trial{e, number})
		} else {
			alone = append(alone, trial{e, noEdit})
		}
	}
	likeliest := func(a, b trial) int { return a.order - b.order }
	slices.SortFunc(trials, likeliest)
	slices.SortFunc(alone, likeliest)
	return append(trials, alone...), err
}

// withoutRefused takes out each edit that has an error on its line. An error anywhere else is blamed
// on the nearest place before it, whose edits must then be built one by one.
func withoutRefused(output string, weaves map[string]*woven, edits []edit, places []place) ([]edit, []place) {
	refused, unfit := map[edit]bool{}, map[place]bool{}
	for _, match := range errorLine().FindAllStringSubmatch(output, -1) {
		w := weaves[path.Base(match[1])]
		if w == nil && len(weaves) == 1 && !path.IsAbs(match[1]) { // It was renamed, as for its class.
			w = slices.Collect(maps.Values(weaves))[0]
		}
		if w == nil {
			continue
		}
		line, _ := strconv.Atoi(match[2]) // They are digits.
		if number, ok := w.editAt[line]; ok {
			e := edits[number]
			refused[e] = true
			// A compiler tells of an unknown name only once, so the line's other uses of it go too.
			for _, other := range edits {
				if match[3] != "" && other.with == e.with && other.source == e.source && other.line() == e.line() {
					refused[other] = true
				}
			}
			continue
		}
		for line > 0 && w.placeAt[line].source == nil {
			line--
		}
		unfit[w.placeAt[line]] = true
	}
	edits = slices.DeleteFunc(edits, func(e edit) bool {
		// In a place that is unfit, even a good edit has errors.
		return refused[e] && !slices.ContainsFunc(places, func(p place) bool { return unfit[p] && p.holds(e) })
	})
	return edits, slices.DeleteFunc(places, func(p place) bool { return unfit[p] })
}
