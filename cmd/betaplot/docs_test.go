//go:build unix

package main

import (
	goflag "flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var update = goflag.Bool("update", false, "write docs/flags.md")

func repository(t *testing.T) string {
	t.Helper()
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// documented returns the lines of a page's sh blocks that call betaplot.
func documented(t *testing.T, page string) (lines []string) {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
		lines = append(lines, regexp.MustCompile("(?m)^betaplot .*").FindAllString(block[1], -1)...)
	}
	return lines
}

// manualCommands returns every command in the docs and in the help, and moves
// to a folder that has the files they read.
func manualCommands(t *testing.T) (lines []string) {
	t.Helper()
	root := repository(t)
	pages, _ := filepath.Glob(root + "/docs/*.md")
	for _, page := range append(pages, root+"/README.md") {
		lines = append(lines, documented(t, page)...)
	}
	for _, c := range commands() {
		for _, example := range c.Examples {
			lines = append(lines, "betaplot "+c.Name+" "+example)
		}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS("data", os.DirFS(root+"/docs/data")); err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{"docs/data", "docs/styles"} {
		if err := os.CopyFS(folder, os.DirFS(root+"/"+folder)); err != nil {
			t.Fatal(err)
		}
	}
	return lines
}

// needsMoreThanGo reports whether a command is left to the consumer tests.
func needsMoreThanGo(line string) bool {
	return regexp.MustCompile(`\.mp4|\.webm|zh-TW`).MatchString(line)
}

func TestEveryCommandInTheManualRuns(t *testing.T) {
	lines := manualCommands(t)
	if len(lines) < 60 {
		t.Errorf("only %d commands were found", len(lines))
	}
	for _, line := range lines {
		if needsMoreThanGo(line) {
			continue
		}
		if r := runShell(t, line); r.status != 0 {
			t.Errorf("%s: %s", line, r.stderr)
		}
	}
}

func TestGalleryPageShowsWhatTheMakefileDraws(t *testing.T) {
	page := read(t, "../../docs/gallery.md")
	figures := regexp.MustCompile(`(?m)^figure\.(\S+) = (.*)`).FindAllStringSubmatch(read(t, "../../Makefile"), -1)
	for _, figure := range figures {
		if !strings.Contains(page, "betaplot "+figure[2]+" -o "+figure[1]+"\n") ||
			!strings.Contains(page, "(../out/"+figure[1]+")") {
			t.Errorf("the page lacks %s or its command", figure[1])
		}
	}
	if shown := len(documented(t, "../../docs/gallery.md")); shown != len(figures) || shown == 0 {
		t.Errorf("the page has %d commands and the Makefile %d", shown, len(figures))
	}
}

func TestFlagReferenceEqualsTheHelp(t *testing.T) {
	const path = "../../docs/flags.md"
	want := "# Flags\n\n`betaplot COMMAND --help` prints the ones that a command takes. "
	want += "Your shell can [complete them](recipes.md#shell-completion).\n\n"
	want += "```text" + flagHelp(func(flag) bool { return true }) + "```\n"
	want += "\n## Parts\n\n| figure | shown unless in `--hide` | for `--show` |\n|---|---|---|\n"
	for _, c := range commands() {
		if c.isFigure() {
			want += "| `" + c.Name + "` | " + spaced(c.DefaultParts()) + " | " + spaced(c.ExtraParts()) + " |\n"
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if read(t, path) != want {
		t.Error("docs/flags.md is out of date; run go test ./cmd/betaplot -run FlagReference -update")
	}
}
