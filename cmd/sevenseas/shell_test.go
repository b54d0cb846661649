package main

import "testing"

func TestShellsGetTheSameWordsBack(t *testing.T) {
	words := []string{`C:\My Tools\sevenseas.exe`, "--input", `.\a.in`, "--", "-Da.b", "it's $5", "Jo’s", "a,b"}
	for want, s := range map[string]shell{
		`'C:\My Tools\sevenseas.exe' --input '.\a.in' -- -Da.b 'it'\''s $5' 'Jo’s' a,b`:    posixShell,
		`& 'C:\My Tools\sevenseas.exe' --input .\a.in -- '-Da.b' 'it''s $5' 'Jo’’s' 'a,b'`: powerShell,
	} {
		if got := s.command(words); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
