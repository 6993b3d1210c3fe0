package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/suggest"
)

type flagGroup struct {
	title string
	flags []flag
}

// A flag has either set, to read its value, or on, if it is a switch.
type flag struct {
	name, short string
	scope       func(command) bool // nil for every command
	help        string             // `VALUE` names the value
	set         func(text string) error
	on          *bool

	options []option               // its values, which the help explains and the shell completes
	offers  func(command) []option // values that only the shell completes
	isList  bool                   // it takes several values with commas between
	isFile  bool
}

func (f flag) appliesTo(c command) bool { return f.scope == nil || f.scope(c) }

// flagsOf returns the flags that a command takes.
func (r *request) flagsOf(c command) (flags []flag) {
	for _, group := range r.flags() {
		flags = append(flags, group.flags...)
	}
	return slices.DeleteFunc(flags, func(f flag) bool { return !f.appliesTo(c) })
}

func (f flag) register(set *pflag.FlagSet) {
	if f.on != nil {
		set.BoolVarP(f.on, f.name, f.short, false, f.help)
	} else {
		set.FuncP(f.name, f.short, f.help, f.set)
	}
}

// choice reads one of the names as the value in the same place.
func choice[T any](names []string, values ...T) func(string) (T, error) {
	return func(text string) (none T, err error) {
		if i := slices.Index(names, strings.ToLower(text)); i >= 0 {
			return values[i], nil
		}
		return none, errors.New(suggest.Among(text, names))
	}
}

func oneOf(names ...string) func(string) (string, error) { return choice(names, names...) }

func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}

// withName reads VALUE or NAME:VALUE. The name may hold colons itself, and so
// may the value within brackets.
func withName[T any](parse func(string) (T, error)) func(string) (named[T], error) {
	return func(text string) (named[T], error) {
		colon := lastOuterColon(text)
		value, err := parse(text[colon+1:])
		name, badName := parseText(strings.TrimSpace(text[:max(colon, 0)]))
		return named[T]{name: formula.Disarm(name), value: value}, cmp.Or(err, badName)
	}
}

// lastOuterColon returns the index of the last colon that is in no brackets, or −1.
func lastOuterColon(text string) int {
	depth := 0
	for i, char := range slices.Backward([]byte(text)) {
		switch {
		case char == ')':
			depth++
		case char == '(':
			depth--
		case char == ':' && depth <= 0:
			return i
		}
	}
	return -1
}

func into[T any](target *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*target, err = parse(text)
		return err
	}
}

func each[T any](target *[]T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		value, err := parse(text)
		*target = append(*target, value)
		return err
	}
}

// once is for a flag whose earlier value could not be dropped without losing data.
func once(target *string) func(string) error {
	return func(text string) error {
		if *target != "" {
			return errors.New("give this flag only once")
		}
		if text == "" {
			return errors.New("it is empty")
		}
		*target = text
		return nil
	}
}

func list(target *[]string) func(string) error {
	return func(text string) error {
		for item := range strings.SplitSeq(text, ",") {
			item = strings.TrimSpace(item)
			if item == "" {
				return errors.New("the list has an empty item")
			}
			*target = append(*target, item)
		}
		return nil
	}
}
