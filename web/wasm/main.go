//go:build js && wasm

// Wasm is the page's engine. It gives its worker one function, serve.
package main

import (
	"errors"
	"runtime/debug"
	"syscall/js"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/page"
)

func main() {
	debug.SetGCPercent(400) // there is no other thread to collect on
	var engine page.Engine
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		method, request := args[0].String(), []byte(args[1].String())
		reply, err := engine.Serve(method, request, page.Files{Input: bytesOf(args[2]), Output: bytesOf(args[3])})
		if err != nil {
			return failure(err)
		}
		return string(reply)
	}))
	select {}
}

// failure returns an error as the worker sends it on. Its line is 0 unless it is about a line of an input.
func failure(err error) map[string]any {
	line := 0
	if mistake, ok := errors.AsType[*sevenseas.ParseError](err); ok {
		line = mistake.Line
	}
	return map[string]any{"error": err.Error(), "line": line}
}

func bytesOf(array js.Value) []byte {
	if array.IsUndefined() {
		return nil
	}
	contents := make([]byte, array.Length())
	js.CopyBytesToGo(contents, array)
	return contents
}
