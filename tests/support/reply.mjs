/** A response as one line that a test can compare, such as `200 handled`. */
export const statusAndText = async (response) => `${response.status} ${await response.text()}`;
