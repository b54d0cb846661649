package toolchain

// javaScript has Node check the entry's syntax, so that a slip in it is a compile error.
func (b builder) javaScript() (*Built, error) {
	node, err := find("Node.js", "node", "nodejs")
	if err != nil {
		return nil, err
	}
	c := compiler{name: node, trivial: "0;\n", trivialName: "trivial.js"}
	c.compile = func(paths []string, _ string) attempt { return b.try(node, "--check", paths[0]) }
	if _, _, err := b.compile(c, pathsOf(b.sources)); err != nil {
		return nil, err
	}
	const stack = "--stack-size=32768" // in KiB; Node's own is under 1 MiB
	return b.built(nil, node, stack, b.entry()), nil
}
