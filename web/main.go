// Web writes the page, dist/sevenseas.html. Run it in the repository: go run ./web
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

const target = "dist/sevenseas.html"

func main() {
	if err := write(); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func write() error {
	root, err := goSays("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return err
	}
	page, err := build(filepath.Join(root, "web"))
	if err != nil {
		return err
	}
	path := filepath.Join(root, target)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(path, page, 0o666); err != nil {
		return err
	}
	fmt.Printf("Wrote %s, %d bytes.\n", target, len(page))
	return nil
}
