package identify

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

const (
	// sampleSize is the most answers in a sample.
	sampleSize = 48
	// samplePart is how many answers of a sample are tried at a time, so that a hopeless form is dropped early.
	samplePart = 12
	// sampleBudget is the most states that a search may see for a sample. The few boards that need
	// more would take most of the time, so a sample leaves them out.
	sampleBudget = 100
)

// sample returns some of the answers, in a random order. That order is the same for
// every list, so that samples overlap and their results can be used again.
func sample(answers []*answer) []*answer {
	sorted := slices.SortedFunc(slices.Values(answers), func(a, b *answer) int { return cmp.Compare(a.lot, b.lot) })
	return firstOf(sorted, sampleSize)
}

// firstOf returns the first n answers, or all of them if there are fewer.
func firstOf(answers []*answer, n int) []*answer { return answers[:min(n, len(answers))] }

// A sampleResult is whether a model predicts a sampled answer.
type sampleResult uint8

const (
	untried sampleResult = iota
	predicted
	missed
	overBudget
)

// tester returns a function that tries the model on one sampled answer, and remembers the result.
func (t theory) tester(m fault.Model) func(*answer) sampleResult {
	m.Budget = sampleBudget
	if t.sampled[m] == nil {
		t.sampled[m] = map[*answer]sampleResult{}
	}
	known := t.sampled[m]
	return func(a *answer) sampleResult {
		if known[a] == untried {
			switch s := t.solve(a, m); {
			case !s.Win && s.States > sampleBudget:
				known[a] = overBudget
			case s.Win == a.Win:
				known[a] = predicted
			default:
				known[a] = missed
			}
		}
		return known[a]
	}
}

// tallySample counts the sampled answers that the model predicts, leaving out any that is over the budget.
func (t theory) tallySample(answers []*answer, m fault.Model) (count tally.Tally) {
	test := t.tester(m)
	for _, a := range answers {
		if result := test(a); result != overBudget {
			count.Count(result == predicted)
		}
	}
	return count
}

// A sampler estimates what one more fault would do for a theory.
type sampler struct {
	theory       theory
	misses, hits []*answer // samples of the theory's misses and hits
}

// newSampler draws the samples for a theory.
func newSampler(t theory) sampler { return sampler{t, sample(t.misses), sample(t.hits)} }

// testerWith returns the tester for the theory with the form added.
func (s sampler) testerWith(form fault.Form) func(*answer) sampleResult {
	return s.theory.tester(s.theory.model.With(form))
}

// tallyWith counts the sampled answers that the theory would predict with the form added.
func (s sampler) tallyWith(form fault.Form, answers []*answer) tally.Tally {
	return s.theory.tallySample(answers, s.theory.model.With(form))
}

// An effect is an estimate of what adding a form would do to a theory.
type effect struct {
	gained float64 // misses that would become hits
	broken float64 // hits that would become misses
}

// promise ranks effects. Broken answers lower the rank without ruling the form out, since a sample
// may meet a rare one by chance.
func (e effect) promise() float64 { return e.gained * e.gained / max(e.gained+e.broken, 1) }

// effectOf estimates the effect of adding the member. It returns the zero effect as soon as the
// samples show that the member gains fewer answers than are needed, or breaks more than it gains.
func (s sampler) effectOf(m member, needed float64) (e effect) {
	allMisses, allHits := len(s.theory.misses), len(s.theory.hits)
	for n := samplePart; n < len(s.misses)+samplePart; n += samplePart {
		e.gained = s.tallyWith(m.form, firstOf(s.misses, n)).Share() * float64(allMisses)
		// The estimate may be too low by as many answers as two of the sample stand for.
		slack := 2 * float64(allMisses) / float64(n)
		if e.gained == 0 && n > samplePart || e.gained+slack < needed*0.8 {
			return effect{}
		}
	}
	breaksMore := false
	for n := samplePart; n < len(s.hits)+samplePart && !breaksMore; n += samplePart {
		kept := s.tallyWith(m.form, firstOf(s.hits, n))
		broken := tally.Tally{Agree: kept.Of - kept.Agree, Of: kept.Of}
		e.broken = broken.Share() * float64(allHits)
		slack := float64(allHits / n)
		breaksMore = e.broken-slack > e.gained
	}
	// A fault that the program has seldom breaks an answer, unless the order of moves matters to it.
	if breaksMore && !m.Plainest().HangsOnOrder() {
		return effect{}
	}
	return e
}

// isMimic reports whether the member predicts some wrong answers only by coincidence. The sign is
// that the program also fails the twins of those boards, where no form of the fault would. A fault
// that is on no list has many such mimics, and fitting them one by one would take most of the time.
func (s sampler) isMimic(m member, e effect) bool {
	t := s.theory
	// A member with a large, clean gain is trusted, since a second true fault can also fail its twins.
	if e.broken < e.gained/3 && e.gained > float64(len(t.misses))/4 {
		return false
	}
	const enough = 12
	var controls tally.Tally
	test := s.testerWith(m.form)
	for _, a := range s.misses {
		i := slices.IndexFunc(a.twins, func(twin *answer) bool { return t.wins(twin) != a.Win })
		if i < 0 || controls.Of == enough || test(a) != predicted {
			continue
		}
		twin := a.twins[i]
		mayPredict := func(form fault.Form) bool { return s.testerWith(form)(twin) != missed }
		if t.predicts(twin) || !slices.ContainsFunc(m.Forms, mayPredict) {
			controls.Count(t.predicts(twin))
		}
	}
	return controls.Of >= enough/3 && controls.Share() < 0.65
}
