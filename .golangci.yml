version: "2"

linters:
  default: standard
  enable:
    - asciicheck
    - copyloopvar
    - depguard
    - durationcheck
    - exhaustive
    - forbidigo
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
        engine:
          files: ["**/internal/engine/**", "${base-path}/*.go", "!$test"]
          deny:
            - pkg: github.com/sevenseas/sevenseas/internal/core
            - pkg: github.com/sevenseas/sevenseas/internal/host
            - pkg: github.com/spf13
            - pkg: golang.org/x/term
            - pkg: charm.land
        core:
          files: ["**/internal/core/**", "**/web/wasm/*.go", "!$test"]
          deny:
            - pkg: github.com/sevenseas/sevenseas/internal/host
            - pkg: os
            - pkg: net
            - pkg: log
            - pkg: path/filepath
            - pkg: syscall$
            - pkg: golang.org/x/term
            - pkg: charm.land
    forbidigo:
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: the core has no clock
    exhaustive:
      default-signifies-exhaustive: true
  exclusions:
    rules:
      - linters: [forbidigo]
        path-except: internal/core/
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
