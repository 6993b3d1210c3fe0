package betaplot_test

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/betaplot/betaplot/"

// dependencies maps each package to those of this module that it imports, directly or not.
func dependencies(t *testing.T) map[string][]string {
	t.Helper()
	const format = `{{.ImportPath}} {{join .Deps " "}}`
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", format, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(listing)) {
		names := strings.Fields(line)
		importer := strings.TrimPrefix(names[0], module)
		for _, name := range names[1:] {
			if own, ok := strings.CutPrefix(name, module); ok {
				all[importer] = append(all[importer], own)
			}
		}
	}
	return all
}

func TestNoFolderImportsOneThatImportsItBack(t *testing.T) {
	folder := func(name string) string { return strings.Split(name, "/")[0] }
	links := map[[2]string]string{}
	for importer, imports := range dependencies(t) {
		for _, name := range imports {
			links[[2]string{folder(importer), folder(name)}] = importer + " imports " + name
		}
	}
	for pair, link := range links {
		if back, ok := links[[2]string{pair[1], pair[0]}]; ok && pair[0] < pair[1] {
			t.Errorf("%s, and %s", link, back)
		}
	}
}

func TestFramesKnowsNothingOfFigures(t *testing.T) {
	imports := dependencies(t)["frames"]
	if len(imports) == 0 {
		t.Fatal("frames was not listed")
	}
	for _, name := range imports {
		if slices.Contains([]string{"layout", "theme", "words"}, path.Base(name)) {
			t.Error("frames imports", name)
		}
	}
}
