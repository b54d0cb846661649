//go:build js && wasm

// Wasm is the page's engine. It gives its worker one function, serve.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/sevenseas/sevenseas/internal/core/page"
)

func main() {
	debug.SetGCPercent(400) // there is no other thread to collect on
	var engine page.Engine
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		method, request := args[0].String(), []byte(args[1].String())
		reply, err := engine.Serve(method, request, page.Files{Input: bytesOf(args[2]), Output: bytesOf(args[3])})
		if err != nil {
			return js.Global().Get("Error").New(err.Error())
		}
		return string(reply)
	}))
	select {}
}

func bytesOf(array js.Value) []byte {
	if array.IsUndefined() {
		return nil
	}
	contents := make([]byte, array.Length())
	js.CopyBytesToGo(contents, array)
	return contents
}
