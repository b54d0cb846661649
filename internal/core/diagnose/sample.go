package diagnose

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
)

const (
	sampleSize = 48
	part       = 12 // a sample is taken in parts, and dropped once they show that it will not do

	// The few boards whose search passes this many states would take most of the time, so a sample leaves them out.
	sampleBudget = 100
)

// sample returns some responses in a random order. That order is the same for
// every list, so that samples overlap and their results can be used again.
func sample(responses []*response) []*response {
	some := slices.SortedFunc(slices.Values(responses), func(a, b *response) int { return cmp.Compare(a.lot, b.lot) })
	return some[:min(len(some), sampleSize)]
}

// A sampleResult is whether a model gives a sampled answer.
type sampleResult uint8

const (
	untried sampleResult = iota
	agrees
	disagrees
	cutShort // its search passed the budget
)

// tester returns a function that tries the model on one response, or recalls how that went.
func (t theory) tester(m fault.Model) func(*response) sampleResult {
	m.Budget = sampleBudget
	if t.sampled[m] == nil {
		t.sampled[m] = map[*response]sampleResult{}
	}
	known := t.sampled[m]
	return func(r *response) sampleResult {
		if known[r] == untried {
			switch s := t.solve(r, m); {
			case !s.Win && s.States > sampleBudget:
				known[r] = cutShort
			case s.Win == r.Win:
				known[r] = agrees
			default:
				known[r] = disagrees
			}
		}
		return known[r]
	}
}

// given counts the responses that the model gives, of those whose search it finishes.
func (t theory) given(responses []*response, m fault.Model) (given Tally) {
	test := t.tester(m)
	for _, r := range responses {
		if result := test(r); result != cutShort {
			given.Count(result == agrees)
		}
	}
	return given
}

// A sampler estimates what one more fault would do for a theory.
type sampler struct {
	t            theory
	misses, hits []*response // samples of the theory's
}

// tester tries the theory with the form.
func (s sampler) tester(form fault.Form) func(*response) sampleResult {
	return s.t.tester(s.t.model.With(form))
}

// given counts the responses that the theory would give with the form.
func (s sampler) given(responses []*response, form fault.Form) Tally {
	return s.t.given(responses, s.t.model.With(form))
}

// An effect is how many of a theory's misses a form would give, and how many of its hits that would spoil.
type effect struct{ gained, spoiled float64 }

// promise ranks effects. Spoiled answers only lower it, since a sample may meet a rare one by chance.
func (e effect) promise() float64 { return e.gained * e.gained / max(e.gained+e.spoiled, 1) }

// effectOf returns no effect for a member that would gain fewer answers than are needed, or
// whose fault does not hang on the order of moves and would spoil more answers than it gains.
func (s sampler) effectOf(m member, needed float64) (e effect) {
	for n := part; n < len(s.misses)+part; n += part {
		e.gained = s.given(s.misses[:min(n, len(s.misses))], m.form).Share() * float64(len(s.t.misses))
		// The estimate may be short by what two responses of the sample stand for.
		if slack := 2 * float64(len(s.t.misses)) / float64(n); e.gained == 0 && n > part || e.gained+slack < needed*0.8 {
			return effect{}
		}
	}
	spoils := false
	for n := part; n < len(s.hits)+part && !spoils; n += part {
		kept := s.given(s.hits[:min(n, len(s.hits))], m.form)
		e.spoiled = Tally{kept.Of - kept.Agree, kept.Of}.Share() * float64(len(s.t.hits))
		spoils = e.spoiled-float64(len(s.t.hits)/n) > e.gained
	}
	// A true fault seldom spoils an answer, unless the program's order of moves is another.
	if spoils && !m.Plainest().HangsOnOrder() {
		return effect{}
	}
	return e
}

// mimics reports whether the member only happens to have its effect: the program is also wrong on most
// twins of the misses that it gives, where none of its forms makes a difference. A fault that is on no
// list has many such mimics, and fitting them one by one would take most of the time.
func (s sampler) mimics(m member, e effect) bool {
	// Of two faults that each give many wrong answers, each spoils the other's twins.
	if e.spoiled < e.gained/3 && e.gained > float64(len(s.t.misses))/4 {
		return false
	}
	const enough = 12
	var controls Tally
	test := s.tester(m.form)
	for _, r := range s.misses {
		i := slices.IndexFunc(r.twins, func(twin *response) bool { return s.t.solutions[twin.index].Win != r.Win })
		if i < 0 || controls.Of == enough || test(r) != agrees {
			continue
		}
		twin := r.twins[i]
		mayGive := func(form fault.Form) bool { return s.tester(form)(twin) != disagrees }
		if s.t.gives(twin) || !slices.ContainsFunc(m.Forms, mayGive) {
			controls.Count(s.t.gives(twin))
		}
	}
	return controls.Of >= enough/3 && controls.Share() < 0.65
}
