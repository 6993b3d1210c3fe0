BETAPLOT ?= betaplot
LATEX ?= pdflatex
LESSON = --prior 5,5 --data flips.csv --column flips --symbol θ --quiet

all: notes.pdf slides.pdf figures/posterior.gif figures/posterior-dark.gif

notes.pdf: figures/update.pdf figures/posterior.tex figures/table.tex figures/map.tex
slides.pdf: figures/steps.pdf figures/reveal.pdf

%.pdf: %.tex
	$(LATEX) -interaction=nonstopmode -halt-on-error $<
	$(LATEX) -interaction=nonstopmode -halt-on-error $<

figures/update.pdf: flips.csv Makefile
	$(BETAPLOT) update $(LESSON) --size 12cmx7cm --font-size 9 --theme print -o $@
figures/posterior.tex: flips.csv Makefile
	$(BETAPLOT) posterior $(LESSON) --size 12cmx6cm --font-size 9 --hide title -o $@
figures/table.tex: flips.csv Makefile
	$(BETAPLOT) summary $(LESSON) --steps 0:40:10 -o $@
figures/map.tex: flips.csv Makefile
	$(BETAPLOT) summary $(LESSON) --fields map -o $@
figures/steps.pdf: flips.csv Makefile
	$(BETAPLOT) posterior $(LESSON) --steps 0:40:10 --layout pages --size 14cmx7cm -o $@
figures/reveal.pdf: flips.csv Makefile
	$(BETAPLOT) update $(LESSON) --reveal --size 14cmx7cm -o $@
figures/posterior.gif: flips.csv Makefile
	$(BETAPLOT) posterior $(LESSON) -o $@
figures/posterior-dark.gif: flips.csv Makefile
	$(BETAPLOT) posterior $(LESSON) --theme dark -o $@
