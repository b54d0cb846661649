package toolchain

import "path/filepath"

// rust builds the entry, from which rustc finds the modules.
func (b builder) rust() (*Built, error) {
	rustc, err := find("Rust", "rustc")
	if err != nil {
		return nil, err
	}
	b.env = []string{"RUSTUP_AUTO_INSTALL=0"} // or rustup may fetch a toolchain
	binary := filepath.Join(b.Dir, "solution.exe")
	c := compiler{name: rustc, trivial: "fn main() {}\n", trivialName: "trivial.rs"}
	c.compile = func(paths []string, _ string) attempt {
		in := func(edition string) attempt {
			return b.try(rustc, "--edition", edition, "-O", "-Awarnings", "--crate-name", "solution", "-o", binary, paths[0])
		}
		usual := in("2021")
		if !usual.ok && usual.err == nil {
			if latest := in("2024"); latest.ok {
				return latest
			}
		}
		return usual
	}
	if _, _, err := b.compile(c, pathsOf(b.sources)); err != nil {
		return nil, err
	}
	return b.built(nil, binary), nil
}
