package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/render/style"
)

func TestSlipsGetASuggestion(t *testing.T) {
	for line, meant := range map[string]string{
		"postrior":                         `"posterior"`,
		"help sumary":                      `"summary"`,
		"posterior --theem dark":           "--theme",
		"posterior -theme dark":            "--theme",
		"posterior --theme drak":           `"dark"`,
		"posterior --lang zh-WT":           `"zh-TW"`,
		"update --show priormaen -o a.png": `"priormean"`,
		"update --hide mel -o a.png":       `"mle"`,
		"summary --fields varience":        `"variance"`,
		"summary --format markdwon":        `"markdown"`,
		"completion bahs":                  `"bash"`,
	} {
		call("", line).fails(t, 2, "did you mean "+meant+"?")
	}
}

func TestCompletionOffersWhatSuitsTheCommand(t *testing.T) {
	const noFiles, files = " :4", ":0" // cobra's directives to the shell
	for line, want := range map[string]string{
		"post":                               "posterior" + noFiles,
		"summary --f":                        "--fields --flips --failure --format" + noFiles,
		"posterior --theme d":                "dark" + noFiles,
		"update --show log,priorm":           "log,priormean" + noFiles,
		"binomial --hide m":                  "mean" + noFiles,
		"summary --sequence HT --format j":   "json" + noFiles,
		"summary --counts 1/2 --cou":         "--counts" + noFiles,
		"summary --fields map,eti_l":         "map,eti_low" + noFiles,
		"style --style c":                    files,
		"posterior --font ./":                files,
		"posterior --mu 0.3 --interval eti,": "eti,hdi" + noFiles,
	} {
		got, wanted := strings.Fields(succeed(t, "__completeNoDesc "+line)), strings.Fields(want)
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(wanted))) {
			t.Errorf("%s: got %q, want %q", line, got, wanted)
		}
	}
	for _, shell := range shells() {
		includes(t, succeed(t, "completion "+shell), shell+" completion", "__complete")
	}
}

func TestEveryOfferedValueIsTaken(t *testing.T) {
	for _, group := range new(request).flags() {
		for _, f := range group.flags {
			for _, o := range f.options {
				if err := f.set(o.name); err != nil {
					t.Errorf("--%s %s: %v", f.name, o.name, err)
				}
			}
		}
	}
	if !slices.Equal(namesOf(themeKinds), style.Themes()) || !slices.Equal(namesOf(languages), words.Languages()) {
		t.Error("the help lacks a theme or a language")
	}
}
