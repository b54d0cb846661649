# Archives for people with no Go: goreleaser release --snapshot --clean
version: 2
project_name: sevenseas
dist: dist/archives # apart from the page, since it must be empty

before:
  hooks:
    - go run ./web
    - mkdir -p completions
    - sh -c 'for shell in bash zsh fish; do go run ./cmd/sevenseas completion $shell > completions/sevenseas.$shell || exit; done'
    - sh -c 'go run ./cmd/sevenseas completion powershell > completions/sevenseas.ps1'

builds:
  - main: ./cmd/sevenseas
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release={{.Version}}"]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - src: dist/sevenseas.html
        strip_parent: true
      - completions/*
      - docs/*
      # What the examples in the manual and the help use.
      - testdata/sample.in
      - testdata/sample.out
      - testdata/unlisted.cpp
      - testdata/boards.in
      - testdata/solution.cpp
      - testdata/refused/short-row.in

release:
  disable: true
