package main

import (
	"regexp"
	"runtime"
	"strings"
)

// A shell is a way to write a command so that its words reach the program unchanged.
type shell struct {
	plain  string   // a pattern for the words that need no quotes
	quotes []string // within quotes, what to replace and with what
	call   string   // goes before a command whose name is quoted
}

var (
	posixShell = shell{plain: `^[-\pL\pN_./+=:,@]+$`, quotes: []string{"'", `'\''`}}
	// PowerShell takes curly quotes for straight ones, and splits a flag at a dot or a colon.
	powerShell = shell{
		plain:  `^(-[-\pL\pN]*|[\pL\pN_./\\][-\pL\pN_./\\+:]*)$`,
		quotes: []string{"'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛"},
		call:   "& ",
	}
)

// commandLine writes a command for the usual shell of this system.
func commandLine(words []string) string {
	if runtime.GOOS == "windows" {
		return powerShell.command(words)
	}
	return posixShell.command(words)
}

func (s shell) command(words []string) string {
	plain, written := regexp.MustCompile(s.plain), make([]string, len(words))
	for i, word := range words {
		written[i] = word
		if !plain.MatchString(word) {
			written[i] = "'" + strings.NewReplacer(s.quotes...).Replace(word) + "'"
		}
	}
	if written[0] != words[0] {
		written[0] = s.call + written[0]
	}
	return strings.Join(written, " ")
}
