fn main() {
    print!("{}", answers::answers());
}
