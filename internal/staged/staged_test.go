package staged_test

import (
	"errors"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/internal/staged"
)

// A folder maps the names of files to their content.
type folder map[string]string

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func startIn(t *testing.T, files folder) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		check(t, os.WriteFile(name, []byte(content), 0o666))
	}
}

func expect(t *testing.T, want folder) {
	t.Helper()
	entries, err := os.ReadDir(".")
	check(t, err)
	got := folder{}
	for _, entry := range entries {
		content, _ := os.ReadFile(entry.Name()) // a folder counts as empty
		got[entry.Name()] = string(content)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func fresh(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestFailedWriteChangesNothing(t *testing.T) {
	old := folder{"a": "old", "b": "old", "c": "old"}
	startIn(t, old)
	var files staged.Files
	check(t, files.Remove("c"), files.Add("a", fresh))
	if err := files.Add("b", func(io.Writer) error { return io.ErrShortWrite }); !errors.Is(err, io.ErrShortWrite) {
		t.Error(err)
	}
	files.Discard()
	expect(t, old)
}

func TestFailedRenameRemovesNothing(t *testing.T) {
	startIn(t, folder{"c": "old"})
	var files staged.Files
	check(t, files.Remove("c"), files.Add("a", fresh), files.Add("b", fresh), os.Mkdir("a", 0o777))
	err := files.Commit()
	if err == nil || !strings.HasPrefix(err.Error(), "a: ") || strings.Contains(err.Error(), ".betaplot") {
		t.Errorf("error %v", err)
	}
	files.Discard()
	expect(t, folder{"a": "", "c": "old"})
}

func TestReplacedFileIsNotRemoved(t *testing.T) {
	startIn(t, folder{"a": "old", "b": "old"})
	var files staged.Files
	check(t, files.Remove("a"), files.Remove("b"), files.Add("./a", fresh), files.Commit())
	expect(t, folder{"a": "new"})
}

func TestProtectedFilesAreNeitherReplacedNorRemoved(t *testing.T) {
	startIn(t, folder{"input": "old", "locked": "old"})
	input, err := os.Stat("input")
	check(t, err, os.Chmod("locked", 0o444), os.Mkdir("folder", 0o777))
	files := staged.Files{Inputs: []os.FileInfo{input}}
	reasons := map[string]error{"input": staged.ErrInput, "locked": staged.ErrReadOnly, "folder": staged.ErrNotRegular}
	for name, want := range reasons {
		added, removed := files.Add(name, fresh), files.Remove(name)
		if !errors.Is(added, want) || !errors.Is(removed, want) {
			t.Errorf("%s: errors %v and %v, want %v", name, added, removed, want)
		}
	}
	check(t, files.Commit())
	expect(t, folder{"input": "old", "locked": "old", "folder": ""})
}

func TestLinksToAFileThatIsNotThereYet(t *testing.T) {
	startIn(t, nil)
	if err := errors.Join(os.Symlink("real", "link"), os.Symlink(".", "here")); err != nil {
		t.Skip("no symbolic links:", err)
	}
	var files staged.Files
	check(t, files.Add("link", fresh))
	if err := files.Add("here/real", fresh); !errors.Is(err, staged.ErrTwice) {
		t.Errorf("error %v", err)
	}
	check(t, files.Commit())
	expect(t, folder{"link": "new", "real": "new", "here": ""})
}

func TestParseSeries(t *testing.T) {
	const single, refused = "single", "refused"
	for name, want := range map[string]string{
		"a-%d.png": "a-7.png", "%03dx.png": "007x.png", "第%d步.png": "第7步.png", "95%-%d.png": "95%-7.png",
		"a.png": single, "95%.png": single, "95%ci.png": single, "100%done/a.png": single,
		"100%done.png": refused, "5%dé.png": refused, "%d-%d.png": refused, "%3d.png": refused,
	} {
		got := single
		if series, err := staged.ParseSeries(name); err != nil {
			got = refused
		} else if series != nil {
			got = series.Name(7)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

// bareMarks is a format whose files hold nothing but their mark.
type bareMarks struct{}

func (bareMarks) Wrote([]byte) bool { return true }

func (bareMarks) Marked(file []byte, mark string) bool { return string(file) == mark }

func TestTrimRemovesOnlyLeftovers(t *testing.T) {
	series, err := staged.ParseSeries("a%d")
	check(t, err)
	startIn(t, folder{"a0": series.Mark(0), "a1": series.Mark(1), "a2": series.Mark(1), "a03": series.Mark(3)})
	var files staged.Files
	kept, err := files.Trim(series, 1, bareMarks{})
	check(t, err, files.Commit())
	if !slices.Equal(kept, []string{"a2"}) {
		t.Errorf("kept %q", kept)
	}
	expect(t, folder{"a0": series.Mark(0), "a2": series.Mark(1), "a03": series.Mark(3)})
}

func TestFileInAViewerIsRefusedBeforeTheWork(t *testing.T) {
	startIn(t, folder{"a0": "old", "a1": "old"})
	staged.OpenInViewer(t, "a1")
	var files staged.Files
	work := func(io.Writer) error { return errors.New("the work was begun") }
	for _, err := range []error{
		staged.CheckClosed("a1"), staged.CheckClosed("a%d"), files.Add("a1", work), files.Remove("a1"),
	} {
		if !errors.Is(err, staged.ErrOpen) || !strings.HasPrefix(err.Error(), "a1: ") {
			t.Errorf("error %v", err)
		}
	}
	check(t, staged.CheckClosed("a0"), staged.CheckClosed("b%d"))
}

func TestFileOpenedDuringTheWorkChangesNothing(t *testing.T) {
	for _, viewed := range []string{"b", "c"} {
		t.Run(viewed, func(t *testing.T) {
			old := folder{"a": "old", "b": "old", "c": "old"}
			startIn(t, old)
			var files staged.Files
			check(t, files.Add("a", fresh), files.Add("b", fresh), files.Remove("c"))
			staged.OpenInViewer(t, viewed)
			if err := files.Commit(); !errors.Is(err, staged.ErrOpen) {
				t.Errorf("error %v", err)
			}
			files.Discard()
			expect(t, old)
		})
	}
}
