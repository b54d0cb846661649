// Package page answers the web page's requests, in JSON. It turns the core's
// values into what the page draws, and decides nothing itself.
// web/src/protocol.ts declares the same types for the other side.
package page

import (
	"encoding/json"
	"fmt"

	"github.com/sevenseas/sevenseas"
)

// An Engine serves one worker, a request at a time.
type Engine struct {
	opened []sevenseas.Board // These are the boards of the file that is being browsed.
}

// Files are the contents of a request's files, which travel beside its JSON.
type Files struct{ Input, Output []byte }

// Serve returns the reply to a request. Its error is for the user to read.
func (e *Engine) Serve(method string, request []byte, files Files) ([]byte, error) {
	switch method {
	case "ladder":
		return serve(request, ladder)
	case "puzzles":
		return serve(request, puzzles)
	case "deal":
		return serve(request, deal)
	case "play":
		return serve(request, play)
	case "paint":
		return serve(request, paint)
	case "explain":
		return serve(request, explain)
	case "picture":
		return serve(request, picture)
	case "open":
		return serve(request, func(nothing) (string, error) { return e.open(files.Input) })
	case "pick":
		return serve(request, e.pick)
	case "probes":
		return serve(request, probes)
	case "answers":
		return serve(request, func(nothing) (testCase, error) { return answers(files.Input) })
	case "diagnose":
		return serve(request, func(r diagnoseRequest) (shownReport, error) { return judgeOutput(r, files) })
	}
	return nil, fmt.Errorf("there is no method %q", method)
}

// nothing is the request of a method that takes no arguments.
type nothing struct{}

func serve[Request, Reply any](text []byte, answer func(Request) (Reply, error)) ([]byte, error) {
	var request Request
	if err := json.Unmarshal(text, &request); err != nil {
		return nil, err
	}
	reply, err := answer(request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}
