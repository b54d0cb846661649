version: "2"

linters:
  default: standard
  enable:
    - asciicheck
    - copyloopvar
    - depguard
    - durationcheck
    - exhaustive
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        core:
          files:
            - "**/internal/{diagnose,fault,game,gen,judge,reference,render,story,suite}/*.go"
            - "**/internal/core/page/*.go"
            - "!$test"
          deny:
            - pkg: os
            - pkg: time
            - pkg: syscall
            - pkg: golang.org/x/term
            - pkg: charm.land
            - pkg: github.com/sevenseas/sevenseas/internal/host/program
            - pkg: github.com/sevenseas/sevenseas/internal/host/progress
            - pkg: github.com/sevenseas/sevenseas/internal/host/save
    exhaustive:
      default-signifies-exhaustive: true
  exclusions:
    presets:
      - std-error-handling # closing what was only read, and printing

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/sevenseas/sevenseas
