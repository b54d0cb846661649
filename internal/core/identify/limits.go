package identify

// These limits decide what is named.
const (
	// minGain is how many more answers a fault must predict to earn its place in a theory.
	// With less, TestABrokenProgramGetsNoName gets a suspect.
	minGain = 3
	// minTests is how many boards must test a fault for it to be named, and must be wrong to show a habit.
	// With less, TestAFewProbesGiveOnlyASuspect gets a name.
	minTests = 8
	// maxExcused is how many answers may be against a fault that is still suspected, if the order of moves matters to it.
	// TestOneAnswerAgainstAFaultOfTheSearchLeavesASuspect needs some, and TestABrokenProgramGetsNoName needs a limit.
	maxExcused = 10
)

// These limits bound the time.
const (
	// MaxAnswers is how many answers [Faults] looks at.
	MaxAnswers = 10_000
	// missesPerGain is the most misses that a theory may have for each that a new fault mends. A bug that is on
	// no list has many faults that each mimic a little of it, and fitting them all would take seconds.
	missesPerGain = 8
	// sampleMisses is how many of a theory's misses every fault is tried on, before the best is tried on all the answers.
	sampleMisses = 32
	// sampleStates is the most states that the theory's search may have seen, for a board to be in that sample.
	sampleStates = 100
	// searchBudget is the most states that any search may see. Some faults together make a game
	// with thousands of times as many states as the true one.
	searchBudget = 1000
)
