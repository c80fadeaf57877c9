fn main() {
    console_error_panic_hook::set_once();
    cni_doctor_web::page::start();
}
