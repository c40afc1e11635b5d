.PHONY: install test

install:
	npx -y pnpm@12.30.1 install --frozen-lockfile

test:
	npm test
