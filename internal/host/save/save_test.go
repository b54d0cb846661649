package save

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedSaveLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	first := filepath.Join(dir, "first")
	// The second needs a folder where the first has just become a file.
	err := All(File{first, "1"}, File{filepath.Join(first, "second"), "2"})
	if left, _ := os.ReadDir(dir); err == nil || len(left) > 0 {
		t.Errorf("error %v, and %v is left", err, left)
	}
}
