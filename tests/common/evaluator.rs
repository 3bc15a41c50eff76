//! Evaluates the text of a law as it is read, with no code of the crate. Numbers must stay below about 10¹⁵.

use std::cmp::Ordering;

/// (a + b√d)/c with c > 0, and whether a name went into it.
#[derive(Clone, Copy)]
struct Number {
    a: i128,
    b: i128,
    c: i128,
    d: i128,
    has_name: bool,
}

const fn whole(a: i128, has_name: bool) -> Number {
    Number { a, b: 0, c: 1, d: 0, has_name }
}

impl Number {
    fn with(self, other: Self, [a, b, c]: [i128; 3]) -> Self {
        let [a, b, c] = [a, b, c].map(|part| part * c.signum());
        Self { a, b, c, d: self.d.max(other.d), has_name: self.has_name || other.has_name }
    }

    fn plus(self, sign: i128, y: Self) -> Self {
        self.with(
            y,
            [self.a * y.c + sign * y.a * self.c, self.b * y.c + sign * y.b * self.c, self.c * y.c],
        )
    }

    fn times(self, y: Self) -> Self {
        self.with(
            y,
            [self.a * y.a + self.b * y.b * self.d, self.a * y.b + self.b * y.a, self.c * y.c],
        )
    }

    fn over(self, y: Self) -> Self {
        self.times(y.with(y, [y.a * y.c, -y.b * y.c, y.a * y.a - y.b * y.b * y.d]))
    }

    fn floor(self) -> Self {
        let root = (self.b * self.b * self.d).isqrt();
        whole(
            (self.a + if self.b < 0 { -root - 1 } else { root }).div_euclid(self.c),
            self.has_name,
        )
    }

    fn order(self, other: Self) -> Ordering {
        let lead = self.plus(-1, other);
        if lead.b == 0 { lead.a.cmp(&0) } else { lead.floor().a.cmp(&0).then(Ordering::Greater) }
    }
}

fn words(text: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let kinds =
            [char::is_ascii_digit, char::is_ascii_alphabetic, |c: &char| "<>=!".contains(*c)];
        let kind = kinds.into_iter().find(|kind| kind(&first));
        let length = kind.map_or(1, |kind| rest.find(|c| !kind(&c)).unwrap_or(rest.len()));
        words.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    words
}

struct Reader<'a> {
    words: &'a [&'a str],
    names: &'a [(&'a str, i128)],
}

impl Reader<'_> {
    fn take(&mut self, word: &str) -> bool {
        let is_next = self.words.first() == Some(&word);
        self.words = &self.words[usize::from(is_next)..];
        is_next
    }

    fn any(&mut self) -> bool {
        let mut all = self.test();
        while self.take("and") || self.take(",") {
            all &= self.test();
        }
        all | (self.take("or") && self.any())
    }

    fn test(&mut self) -> bool {
        if self.take("not") {
            return !self.test();
        }
        let mut depth = 0;
        let mut inside = self.words.iter().take_while(|&&word| {
            depth += i32::from(word == "(") - i32::from(word == ")");
            depth > 0
        });
        if inside.any(|word| word.contains(['<', '>', '=']) || ["in", "odd", "even"].contains(word))
        {
            return self.take("(") & self.any() & self.take(")");
        }
        let mut left = self.value();
        self.take("is");
        let is_denied = self.take("not");
        if let Some(rest) = ["even", "odd"].into_iter().position(|word| self.take(word)) {
            return is_denied != (left.a.rem_euclid(2) == rest as i128);
        } else if self.take("in") {
            return is_denied != self.list().iter().any(|member| member.order(left).is_eq());
        }
        let mut holds = true;
        while let Some(sign) =
            ["<", "<=", "=", "!=", ">=", ">"].into_iter().find(|it| self.take(it))
        {
            let right = self.value();
            let found = ['<', '=', '>'][(left.order(right) as i8 + 1) as usize];
            holds &= if sign == "!=" { found != '=' } else { sign.contains(found) };
            left = right;
        }
        holds
    }

    /// Values in brackets or braces.
    fn list(&mut self) -> Vec<Number> {
        let mut values = Vec::new();
        while values.is_empty() && (self.take("(") || self.take("{")) || self.take(",") {
            values.push(self.value());
        }
        assert!(self.take(")") || self.take("}"));
        values
    }

    fn value(&mut self) -> Number {
        let mut value = self.term(true);
        loop {
            value = match ["+", "-", "xor"].into_iter().find(|word| self.take(word)) {
                Some("xor") => whole(value.a ^ self.term(true).a, true),
                Some(sign) => value.plus(if sign == "+" { 1 } else { -1 }, self.term(true)),
                None => return value,
            };
        }
    }

    fn term(&mut self, rounds: bool) -> Number {
        let mut value = whole(if self.take("-") { -1 } else { 1 }, false).times(self.factor());
        loop {
            let is_name = |word: &&str| self.names.iter().any(|(name, _)| name == word);
            value = if self.words.first().is_some_and(is_name) || self.take("*") {
                value.times(self.factor())
            } else if self.take("/") {
                let exact = value.over(self.factor());
                if rounds && exact.d == 0 && exact.has_name { exact.floor() } else { exact }
            } else if self.take("%") {
                whole(value.a.rem_euclid(self.factor().a), value.has_name)
            } else {
                return value;
            };
        }
    }

    fn factor(&mut self) -> Number {
        let (word, zero) = (self.words[0], whole(0, false));
        self.words = &self.words[usize::from(word != "(")..];
        let base = match word {
            "(" => self.list()[0],
            "phi" => Number { a: 1, b: 1, c: 2, d: 5, ..zero },
            "sqrt" => Number { b: 1, d: self.list()[0].a, ..zero },
            "floor" => self.list()[0].floor(),
            // Here it holds one term.
            "ceil" => {
                let (_, exact, _) = (self.take("("), self.term(false), self.take(")"));
                zero.plus(-1, zero.plus(-1, exact).floor())
            }
            "min" => self.list().into_iter().min_by(|a, b| a.order(*b)).unwrap(),
            "max" => self.list().into_iter().max_by(|a, b| a.order(*b)).unwrap(),
            "abs" => self
                .list()
                .into_iter()
                .flat_map(|it| [it, zero.plus(-1, it)])
                .max_by(|a, b| a.order(*b))
                .unwrap(),
            _ => match self.names.iter().find(|(name, _)| *name == word) {
                Some(&(_, value)) => whole(value, true),
                None => whole(word.parse().unwrap(), false),
            },
        };
        let exponent = if self.take("^") { self.factor().a } else { 1 };
        (1..exponent).fold(base, |power, _| power.times(base))
    }
}

/// Each unknown is tried up to `most`.
pub fn holds(law: &str, heaps: &[u64], most: i128) -> bool {
    let (left, right) = law.split_once(':').unwrap();
    let (condition, unknowns) = right.split_once(" for ").unwrap_or((right, ""));
    let names = Vec::from_iter(left.trim_matches(['(', ')', '{', '}']).split(", "));
    let mut ways: Vec<Vec<(&str, i128)>> = vec![Vec::new()];
    for (at, heap) in heaps.iter().enumerate() {
        let own = if left.starts_with('{') { &names[..] } else { &names[at..=at] };
        let longer = ways.iter().flat_map(|way| own.iter().map(move |name| (way, *name)));
        let unused = longer.filter(|(way, name)| way.iter().all(|it| it.0 != *name));
        ways =
            unused.map(|(way, name)| [&way[..], &[(name, i128::from(*heap))]].concat()).collect();
    }
    for (name, least) in unknowns.split(", ").filter_map(|it| it.split_once(" >= ")) {
        let values = || (least.parse().unwrap()..=most).map(|value| [(name, value)]);
        ways =
            ways.iter().flat_map(|way| values().map(move |it| [&way[..], &it].concat())).collect();
    }
    let words = words(condition);
    ways.iter().any(|names| {
        let mut reader = Reader { words: &words, names };
        let holds = reader.any();
        assert!(reader.words.is_empty(), "{law}");
        holds
    })
}
