package program

var hints = []struct {
	sign lazyRegexp
	note string
}{
	{
		pattern(`Missing parentheses in call to 'print'|NameError: name '(raw_input|xrange)' is not defined`),
		"This is Python 2, and the judge runs Python 3. Write print(...), input() and range().",
	},
	{
		pattern(`EOFError|java\.util\.NoSuchElementException(: No line found|\s+at \S*Scanner)`),
		"It read past the end of the input. There is a blank line between boards, but none after the last.",
	},
	{
		pattern(`java\.lang\.OutOfMemoryError`),
		"It ran out of memory. " + MemoryAdvice,
	},
	{
		pattern(`cannot import name 'gcd' from 'fractions'|module 'time' has no attribute 'clock'`),
		"The judge's Python 3.5 has that function, and yours does not. Use math.gcd or time.perf_counter, which both have.",
	},
	{
		pattern(`a type specifier is required for all declarations.*\n.*\bmain\b|requires a type specifier.*\n.*\bmain\b`),
		"The judge's g++ takes a main with no type, and your compiler does not. Write int main, which both take.",
	},
}

// MemoryAdvice is for a program that has run out.
const MemoryAdvice = "Look for a queue or a table that grows without end. --memory raises the limit."

// Hints returns notes on the messages of a compiler or an interpreter whose cause is known.
func Hints(messages string) (notes []string) {
	for _, h := range hints {
		if h.sign().MatchString(messages) {
			notes = append(notes, h.note)
		}
	}
	return notes
}
