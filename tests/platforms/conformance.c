/* The conformance suite through the DLLs, on each set of kernels that this processor can run. */
#include <lamina/conformance.h>
#include <lamina/runtime.h>
#include <lamina/software.h>

#include <stdio.h>

int main(void) {
    int failures = 0;
    for (uint64_t lanes = 4; lanes <= 16; lanes *= 2) {
        lam_driver *driver = NULL;
        lam_driver_info info = LAM_INIT(lam_driver_info);
        const lam_software_desc *desc = LAM_DESC(lam_software_desc, .most_lanes = lanes);
        const bool passes = lam_software_driver_create(desc, &driver) == LAM_OK &&
                            lam_driver_get_info(driver, &info) == LAM_OK &&
                            lam_conformance_run(driver, NULL) == LAM_OK;
        printf("%s - %s\n", passes ? "ok" : "not ok", passes ? info.device : lam_error_message());
        failures += !passes;
        lam_driver_destroy(driver);
    }
    return failures;
}
