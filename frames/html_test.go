package frames

import (
	"strings"
	"testing"

	"github.com/betaplot/betaplot/render"
)

// A sheet's methods must keep matching the optional interfaces, or they would silently go unused.
var _ interface {
	Source
	Layered
	Colored
	Story
	Captioned
	Responsive
	Titled
	Described
	Translated
	Typeset
	Fallible
} = (*render.Sheet)(nil)

func TestThePageDoesWithoutAPhoneLayoutThatDoesNotFit(t *testing.T) {
	for name, c := range map[string]struct {
		phone   Source
		layouts int
	}{
		"alike":        {phone: bar{frames: 3}, layouts: 2},
		"an error":     {layouts: 1},
		"fewer frames": {phone: bar{frames: 2}, layouts: 1},
		"no glides":    {phone: Plots(3, small, ordinary), layouts: 1},
	} {
		page := string(written(t, ".html", bar{frames: 3, phone: c.phone}, Pace{}))
		if got := strings.Count(page, `<g class="moving">`); got != c.layouts {
			t.Errorf("%s: %d layouts, want %d", name, got, c.layouts)
		}
	}
}

func TestACaptionStaysText(t *testing.T) {
	page := string(written(t, ".html", bar{frames: 3}, Pace{}))
	if strings.Count(page, "</script>") != 2 || !strings.Contains(page, `aria-label="&lt;/script&gt; 2"`) {
		t.Error("the caption is markup in the page")
	}
}

func TestTheDefaultPageIsNoLargerThanItsGIF(t *testing.T) {
	sheet := animated(t, render.Posterior(), 300, render.Options{})
	if page, gif := len(written(t, ".html", sheet, Pace{})), len(written(t, ".gif", sheet, Pace{})); page > gif {
		t.Errorf("the page has %d bytes, and the GIF %d", page, gif)
	}
}
