package class

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// The files of a submission's results.
const (
	ReportFile  = "report.txt"
	FailureStem = "failure" // of its input and its right output
)

// clutter reports whether something is nobody's work, and why.
func (f *finder) clutter(n *node) (result.Reason, bool) {
	switch {
	case litter(n.name):
		return result.Hidden, true
	case generated(n):
		return result.Generated, true
	case f.isSaveFolder(n), handedBack(n):
		return result.EarlierResults, true
	}
	return 0, false
}

func (f *finder) isSaveFolder(n *node) bool {
	if n.disk == "" || !n.isFolder() {
		return false
	}
	info, err := os.Stat(n.disk)
	return err == nil && os.SameFile(info, f.saveFolder)
}

func among(name, names string) bool { return slices.Contains(strings.Fields(names), name) }

func suffixAmong(name, suffixes string) bool {
	return among(strings.ToLower(filepath.Ext(name)), suffixes)
}

// litter reports whether a name is one that systems and editors leave.
func litter(name string) bool {
	return strings.HasPrefix(name, ".") || among(name, "__MACOSX __pycache__ Thumbs.db desktop.ini")
}

// neverRead reports whether a folder's name alone shows that nobody wrote what is in it.
func neverRead(name string) bool {
	return strings.HasPrefix(name, "cmake-build-") || among(name, ".git .venv __MACOSX CMakeFiles node_modules site-packages venv")
}

// generated reports whether a folder is surely a tool's.
func generated(n *node) bool {
	return n.isFolder() && (neverRead(n.name) || n.holds(func(c *node) bool { return among(c.name, "pyvenv.cfg conda-meta") }))
}

// likelyBuilt reports whether a folder has a name that builds use, though a student might too.
func likelyBuilt(n *node) bool {
	return n.isFolder() && among(strings.ToLower(n.name), "bin build debug dist obj out release target x64")
}

// isAside reports whether a folder's name is one for what goes with a program.
func isAside(name string) bool {
	return among(strings.ToLower(name), "data doc docs examples input inputs output outputs samples scripts test tests tools")
}

// isProjectPart reports whether something is a usual part of a project, and so unlikely to be a student's whole work.
func isProjectPart(n *node) bool {
	if n.isFolder() {
		return likelyBuilt(n) || isAside(n.name) || among(strings.ToLower(n.name), "gradle include lib nbproject src")
	}
	return marksProject(n) || isPaperwork(n) || isHeader(n.name) || among(n.name, "gradlew gradlew.bat settings.gradle") ||
		suffixAmong(n.name, ".ans .class .exe .in .lock .o .out")
}

func isHeader(name string) bool { return suffixAmong(name, ".h .hh .hpp .hxx .inc .tpp") }

func isOtherArchive(name string) bool {
	return suffixAmong(name, ".7z .bz2 .gz .rar .tar .tgz .xz .zst")
}

// isPaperwork reports whether a file describes a folder, and so is nobody's work.
func isPaperwork(n *node) bool {
	return !n.isFolder() && !isSource(n) && among(strings.ToLower(stem(n.name)), "readme license licence makefile")
}

// marksProject reports whether the folder around n is one program's.
func marksProject(n *node) bool {
	return among(n.name, "src CMakeLists.txt pom.xml build.gradle build.gradle.kts Cargo.toml go.mod package.json pyproject.toml") ||
		suffixAmong(n.name, ".iml .sln .vcxproj .cbp")
}

// handedBack reports whether a folder holds only earlier results, at least one of them in a folder named like a file.
func handedBack(n *node) bool {
	named := false
	var other func(*node) bool
	other = func(n *node) bool {
		if n.isFolder() {
			return n.holds(other)
		}
		if !among(n.name, ReportFile+" "+FailureStem+".in "+FailureStem+".out") {
			return !litter(n.name)
		}
		named = named || filepath.Ext(n.parent.name) != "" && !moodleName().MatchString(n.parent.name)
		return false
	}
	return n.isFolder() && !other(n) && named
}

// isOtherLanguage reports whether a file is likely a program, though not one that can be built.
func isOtherLanguage(name string) bool {
	return suffixAmong(name, ".adb .asm .clj .cs .d .dart .erl .ex .exs .f90 .fs .groovy .hs .ipynb .jl .kt .lisp .lua .m .ml .nim "+
		".pas .php .pl .r .rb .rkt .scala .scm .swift .ts .vb .zig")
}
