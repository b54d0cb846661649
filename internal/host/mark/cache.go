package mark

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// A cache finds the facts of a check by a hash of all that they depend on, so they are never stale.
// That includes our own binary, so no other release ever reads them.
type cache struct {
	dir    string
	common string // This is what all of the class's results depend on.

	// results maps each key to a function that runs only once, so two students with the same work share one check.
	results sync.Map
}

// ownVersion is a hash of our binary, since every build from a changed checkout has the same version number.
var ownVersion = sync.OnceValues(func() ([sha256.Size]byte, error) {
	path, err := os.Executable()
	if err != nil {
		return [sha256.Size]byte{}, err
	}
	binary, err := os.ReadFile(path)
	return sha256.Sum256(binary), err
})

func newCache(dir string, m *Marker) (*cache, error) {
	version, err := ownVersion()
	if err != nil {
		return nil, err
	}
	hash, settings := sha256.New(), m.Settings
	if settings.Input != nil {
		for b, err := range settings.Input {
			if err != nil {
				return nil, err
			}
			fmt.Fprint(hash, b)
		}
	}
	settings.Input, settings.Now = nil, nil
	fmt.Fprintf(hash, "%x %+v %d %d", version, settings, m.Limits.Memory, m.Limits.Guard.Kind)
	return &cache{dir: dir, common: string(hash.Sum(nil))}, nil
}

// A lookup is what came of asking the cache.
type lookup struct {
	facts    result.Facts
	isCached bool
}

// get returns the submission's facts from the cache, or else from run.
func (c *cache) get(ctx context.Context, s *Submission, run func() (result.Facts, error)) (result.Facts, bool, error) {
	compiler, err := s.Program.CompilerVersion(ctx)
	if err != nil { // There is no key without it. If the compiler is missing, the build will say so.
		facts, err := run()
		return facts, false, err
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", c.common, compiler, s.Fingerprint(), s.Program.Files()))
	path := filepath.Join(c.dir, fmt.Sprintf("%x.json", key))

	once, _ := c.results.LoadOrStore(key, sync.OnceValues(func() (lookup, error) {
		if facts, ok := load(path); ok {
			return lookup{facts, true}, nil
		}
		facts, err := run()
		// No hash tells whether a missing module has been installed since.
		lacksModule := slices.ContainsFunc(facts.Remarks, func(r result.Remark) bool { return r.Kind == result.MissingModule })
		if err == nil && ctx.Err() == nil && !lacksModule {
			store(path, facts)
		}
		return lookup{facts, false}, err
	}))
	found, err := once.(func() (lookup, error))()
	return found.facts, found.isCached, err
}

// An entry is a file of the cache.
type entry struct {
	Facts   result.Facts
	Printed [][]byte // These are the texts of printed, exactly, since JSON spoils a string that is not UTF-8.
}

// printed returns the texts that a report quotes byte for byte.
func printed(f *result.Facts) (texts []*string) {
	if f.Failure != nil {
		texts = append(texts, &f.Failure.Run.Stdout)
	}
	for i := range f.Output.Flaws {
		texts = append(texts, &f.Output.Flaws[i].Text)
	}
	return texts
}

// store returns no error, since without an entry the work is only run again.
func store(path string, facts result.Facts) {
	e := entry{Facts: facts}
	for _, text := range printed(&facts) {
		e.Printed = append(e.Printed, []byte(*text))
	}
	if text, err := json.Marshal(e); err == nil {
		_ = save.File{Path: path, Text: string(text)}.Replace()
	}
}

// load returns false if the entry is missing or damaged.
func load(path string) (result.Facts, bool) {
	var e entry
	text, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(text, &e) != nil || e.Facts.Verdict == "" {
		return result.Facts{}, false
	}
	texts := printed(&e.Facts)
	for i := range min(len(texts), len(e.Printed)) {
		*texts[i] = string(e.Printed[i])
	}
	return e.Facts, true
}
