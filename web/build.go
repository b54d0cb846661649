package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/sevenseas/sevenseas/internal/core/page"
)

// build returns the whole page, given the folder that this file is in.
func build(web string) ([]byte, error) {
	src := filepath.Join(web, "src")
	goRoot, err := goSays("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	worker, workerErr := bundle(api.BuildOptions{
		EntryPoints: []string{filepath.Join(src, "worker.ts")},
		Inject:      []string{filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")},
	})
	quoted, _ := json.Marshal(worker) // strings and numbers cannot fail
	constants, _ := json.Marshal(page.NewConstants())
	script, scriptErr := bundle(api.BuildOptions{
		EntryPoints: []string{filepath.Join(src, "main.ts")},
		Define:      map[string]string{"WORKER_SOURCE": string(quoted), "CONSTANTS": string(constants)},
	})
	style, styleErr := bundle(api.BuildOptions{EntryPoints: []string{filepath.Join(src, "style", "page.css")}})
	frame, frameErr := os.ReadFile(filepath.Join(src, "index.html"))
	art, artErr := os.ReadFile(filepath.Join(src, "art.svg"))
	engine, engineErr := packedEngine(filepath.Join(web, "wasm"))
	if err := errors.Join(workerErr, scriptErr, styleErr, frameErr, artErr, engineErr); err != nil {
		return nil, err
	}
	hash := sha256.Sum256([]byte(script))
	return []byte(strings.NewReplacer(
		"SCRIPT_HASH", base64.StdEncoding.EncodeToString(hash[:]),
		"<!-- style -->", "<style>"+style+"</style>",
		"<!-- art -->", string(art),
		"<!-- engine -->", `<script id="engine" type="application/gzip">`+engine+"</script>",
		"<!-- script -->", "<script>"+script+"</script>",
	).Replace(string(frame))), nil
}

func bundle(options api.BuildOptions) (string, error) {
	options.Bundle, options.Target = true, api.ES2022
	options.MinifyWhitespace, options.MinifySyntax, options.MinifyIdentifiers = true, true, true
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}

// packedEngine compiles the engine, and returns it gzipped, in base 64.
func packedEngine(dir string) (string, error) {
	scratch, err := os.MkdirTemp("", "sevenseas-web")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "engine.wasm")
	compile := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path)
	compile.Dir, compile.Env, compile.Stderr = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return "", fmt.Errorf("cannot build the engine: %w", err)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = packer.Write(wasm)
	err = errors.Join(err, packer.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

func goSays(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}
