BETAPLOT ?= betaplot
LATEX ?= pdflatex
LESSON = --prior 5,5 --data flips.csv --column flips --symbol θ --quiet
CLASS = --runs 5 --flips 20 --seed 2 --symbol θ --quiet

all: notes.pdf slides.pdf exercise.pdf figures/posterior.gif figures/posterior-dark.gif

notes.pdf: figures/update.pdf figures/posterior.tex figures/table.tex figures/map.tex
slides.pdf: figures/steps.pdf figures/reveal.pdf
exercise.pdf: figures/sheets.tex figures/answers.tex figures/answers.pdf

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
figures/sheets.tex: Makefile
	$(BETAPLOT) summary $(CLASS) --fields label,sequence -o $@
figures/answers.tex: Makefile
	$(BETAPLOT) summary $(CLASS) --fields label,heads,a,b,mle,mean -o $@
figures/answers.pdf: Makefile
	$(BETAPLOT) posterior $(CLASS) --series pages --size 12cmx5.5cm --font-size 9 --theme print -o $@
